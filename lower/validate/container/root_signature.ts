// The rule that a compute shader's root signature is sound, and binds all that the shader declares.

import type { StoredPart } from "../../container/layout.ts";
import { ROOT_SIGNATURE } from "../../container/parts/root_signature.ts";
import type { Container } from "../../container/read_container.ts";
import { faultsOf, mixedSamplersFault } from "../../dxil/root_signature/check.ts";
import {
  lastRegister,
  type RangeType,
  type RootParameter,
  type RootSignature,
} from "../../dxil/root_signature/signature.ts";
import { NEWEST_RELEASE } from "../../releases/names.ts";
import { RELEASES } from "../../releases/releases.ts";
import type { ResourceRecord } from "../metadata/resource_records.ts";
import type { Validation } from "../validation.ts";
import { bindingType } from "./pipeline_state.ts";

/** Registers that the signature binds. */
interface Span {
  readonly type: RangeType;
  readonly space: number;
  readonly first: number;
  readonly last: number;
  /** A root descriptor is a bare address, with no format and no counter. */
  readonly isAddress?: boolean;
}

const RULE = "CONTAINER.ROOTSIGNATUREINCOMPATIBLE";
/** The only visibility that a compute shader has. */
const VISIBLE_TO_ALL = 0;

export function checkRootSignature(
  part: StoredPart,
  container: Container,
  validation: Validation,
): void {
  const { findings } = validation;
  const signature = ROOT_SIGNATURE.read(part, container);
  const mixed = signature.parameters.filter((parameter) => parameter.type === "DescriptorTable")
    .flatMap((table, location) => mixedSamplersFault(table, location) ?? []);
  const other = faultsAgainst(signature, validation).find((fault) => !mixed.includes(fault));
  if (mixed.length > 0) findings.addWithNote(RULE, mixed[0], "mixed samplers");
  if (other) findings.addWithNote(RULE, other);
}

function* faultsAgainst(signature: RootSignature, { shader }: Validation): Generator<string> {
  // Version 1 stores no flags, which are then read as 0: the default of version 2.
  const version = signature.version === 1 ? 2 : signature.version;
  yield* faultsOf({ ...signature, version }, RELEASES[NEWEST_RELEASE]);
  const spans = spansOf(signature);
  for (const [index, span] of spans.entries()) {
    const before = spans[index - 1];
    if (before?.type === span.type && before.space === span.space && before.last >= span.first) {
      yield `${span.type} register ${span.first} in space ${span.space} is bound twice`;
    }
  }
  for (const record of shader.resources) {
    const { resourceClass, lowerBound, space } = record;
    if (spans.some((span) => binds(span, record))) continue;
    yield `nothing suitable binds the ${resourceClass} at register ${lowerBound} in space ${space}`;
  }
}

/** In order of type, space and register. */
function spansOf({ parameters, samplers }: RootSignature): Span[] {
  const isVisible = ({ visibility }: { visibility: number }): boolean =>
    visibility === VISIBLE_TO_ALL;
  const ofSamplers = samplers.filter(isVisible)
    .map(({ register, space }): Span => ({
      type: "Sampler",
      space,
      first: register,
      last: register,
    }));
  return parameters.filter(isVisible).flatMap(parameterSpans).concat(ofSamplers)
    .sort((a, b) => a.type.localeCompare(b.type) || a.space - b.space || a.first - b.first);
}

function parameterSpans(parameter: RootParameter): Span[] {
  if (parameter.type === "DescriptorTable") {
    return parameter.ranges.map((range) => ({
      ...range,
      first: range.register,
      last: lastRegister(range),
    }));
  }
  const { type, space, register } = parameter;
  const place = { space, first: register, last: register };
  return [{ ...place, type: type === "Constants32Bit" ? "CBV" : type, isAddress: true }];
}

function binds({ type, space, first, last, isAddress }: Span, record: ResourceRecord): boolean {
  const needs = bindingType(record);
  return needs.startsWith(type) && space === record.space && first <= record.lowerBound &&
    record.upperBound <= last && !(isAddress && /Typed|Counter/.test(needs));
}
