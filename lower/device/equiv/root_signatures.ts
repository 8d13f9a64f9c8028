// A root signature decides which descriptor each register gets, and holds the static samplers. Once
// a shader is lowered it is no part of the module, so it is compared apart from the code.

import type { Input } from "../../container/load_input.ts";
import {
  ALL_ONES,
  type RegisterPlace,
  type RootParameter,
  type RootSignature,
  VISIBILITIES,
} from "../../dxil/root_signature/signature.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { rootSignatureOf } from "../resources/root_signature.ts";
import { compareModules, type FunctionVerdict } from "./modules.ts";
import { DEFAULT_TRIALS, type Verdict } from "./reference.ts";

/** {@link compareModules}, and the root signature of each function whose code is not different. */
export function compareInputs(
  before: Input,
  after: Input,
  options = DEFAULT_TRIALS,
): FunctionVerdict[] {
  return compareModules(before.module, after.module, options).map((each) => {
    const change = each.verdict.kind !== "different" && changeOfSignature(before, after, each.name);
    return change ? { ...each, verdict: change } : each;
  });
}

function changeOfSignature(before: Input, after: Input, name: string): Verdict | undefined {
  const [old, now] = [before, after].map((input) => {
    const fn = input.module.global(name) as IrFunction | undefined;
    const signature = fn && rootSignatureOf(input, fn);
    if (signature) return signatureText(signature);
    // DXIL as text has no place for one.
    return input.container || !input.module.namedMetadata.has("dx.entryPoints")
      ? "none"
      : undefined;
  });
  if (old === undefined || now === undefined || old === now) return undefined;
  // A pass that is run by itself may have taken it out for the container.
  if (now === "none" && !after.container) {
    return { kind: "unknown", reason: "the new version has no root signature" };
  }
  const difference = { what: "the root signature", before: old, after: now };
  return { kind: "different", inputs: [], difference };
}

/** The flags of ranges and descriptors are left out: they are hints, whose defaults vary. */
function signatureText({ flags, parameters, samplers }: RootSignature): string {
  return [
    `RootFlags(${flags})`,
    ...parameters.map((each) =>
      `${each.type}(${parameterText(each)}, ${VISIBILITIES[each.visibility]})`
    ),
    ...samplers.map((each) => {
      const fields = [placeText(each), ...each.state, each.flags, VISIBILITIES[each.visibility]];
      return `StaticSampler(${fields.join(", ")})`;
    }),
  ].join(", ");
}

function parameterText(parameter: RootParameter): string {
  if (parameter.type === "Constants32Bit") return `${parameter.count} at ${placeText(parameter)}`;
  if (parameter.type !== "DescriptorTable") return placeText(parameter);
  let next = 0;
  return parameter.ranges.map((range) => {
    const start = range.offset === ALL_ONES ? next : range.offset;
    next = start + range.count;
    return `${range.count} ${range.type} from ${placeText(range)} at offset ${start}`;
  }).join(", ");
}

function placeText({ register, space }: RegisterPlace): string {
  return `register ${register} of space ${space}`;
}
