// A root signature must give every register at most once, and every register that the shader uses.
// Both checks are sweeps over the signature's runs of registers, sorted within each register file.

import { MODULE_INFO } from "../../../dxil/entries.ts";
import { upperBound } from "../../../dxil/resources/binding_call.ts";
import { RESOURCE_CLASSES } from "../../../dxil/resources/handle_type.ts";
import { type Resource, RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { ROOT_SIGNATURES } from "../../../dxil/root_signature/analysis.ts";
import {
  ALL_ONES,
  lastRegister,
  RANGE_TYPES,
  type RangeType,
  type RegisterPlace,
  ROOT_FLAGS,
  type RootParameter,
  type RootSignature,
  VISIBILITIES,
} from "../../../dxil/root_signature/signature.ts";
import type { PassContext } from "../../../manager/pass.ts";

/** Registers that one element of a signature binds. */
interface Run extends RegisterPlace {
  readonly type: RangeType;
  /** As in LLVM, an unbounded range clashes with others by its first register alone. */
  readonly last: number;
  /** The last register that a resource may use. */
  readonly reach: number;
  readonly isRootDescriptor: boolean;
}

/** Checks the entry's root signature, if it has one. A library's entries are not bound yet. */
export function checkRootBindings(context: PassContext): void {
  const { stage, entries: [entry] } = context.analysis(MODULE_INFO);
  const signatures = context.analysis(ROOT_SIGNATURES);
  const signature = entry && stage !== "library" && signatures.get(entry.fn);
  if (!signature) return;
  const audience = VISIBILITIES.find((name) => name.toLowerCase() === stage);
  const runs = runsOf(signature, audience).sort(byPlace);
  reportOverlaps(runs, context);
  const isBound = checkResources(runs, context);
  const denial = ROOT_FLAGS.findIndex((flag) => flag === `Deny${audience}ShaderRootAccess`);
  if (isBound && denial >= 0 && signature.flags & 1 << denial) {
    context.errors.error(
      "Shader has root bindings but root signature uses a DENY flag to disallow root binding " +
        "access to the shader stage.",
    );
  }
}

function runsOf({ parameters, samplers }: RootSignature, audience: string | undefined): Run[] {
  return parameters
    .filter(({ visibility }) => ["All", audience].includes(VISIBILITIES[visibility]))
    .flatMap(parameterRuns)
    .concat(samplers.map((sampler) => singleRegister("Sampler", sampler)));
}

function singleRegister(type: RangeType, { space, register }: RegisterPlace): Run {
  const isRootDescriptor = type === "SRV" || type === "UAV";
  return { type, space, register, last: register, reach: register, isRootDescriptor };
}

function parameterRuns(parameter: RootParameter): Run[] {
  if (parameter.type === "Constants32Bit") return [singleRegister("CBV", parameter)];
  if (parameter.type !== "DescriptorTable") return [singleRegister(parameter.type, parameter)];
  const runs = parameter.ranges.map((range): Run => {
    const { type, space, register, count } = range;
    const reach = lastRegister(range);
    const last = count === ALL_ONES ? register : reach;
    return { type, space, register, last, reach, isRootDescriptor: false };
  });
  // LLVM takes a range that one table repeats as the same range.
  return [...new Map(runs.map((run) => [mention(run), run])).values()];
}

type Place = Pick<Run, "type" | "space" | "register">;

function byPlace(left: Place, right: Place): number {
  return RANGE_TYPES.indexOf(left.type) - RANGE_TYPES.indexOf(right.type) ||
    left.space - right.space || left.register - right.register;
}

function sharesFile(run: Run | undefined, place: Place): run is Run {
  return run?.type === place.type && run.space === place.space;
}

function mention({ type, space, register, last }: Run): string {
  return `resource ${type} (space=${space}, registers=[${register}, ${last}])`;
}

function reportOverlaps(runs: readonly Run[], { errors }: PassContext): void {
  let furthest: Run | undefined;
  for (const run of runs) {
    if (sharesFile(furthest, run) && furthest.last >= run.register) {
      errors.error(`${mention(run)} overlaps with ${mention(furthest)}`);
      if (furthest.last >= run.last) continue;
    }
    furthest = run;
  }
}

/** Reports the resources that are not properly bound, and tells whether any is. */
function checkResources(runs: readonly Run[], context: PassContext): boolean {
  let isAnyBound = false;
  let next = 0;
  let furthest: Run | undefined;
  for (const resource of context.analysis(RESOURCES).all) {
    const type = RANGE_TYPES[RESOURCE_CLASSES.indexOf(resource.handle.resourceClass)];
    const place = { type, space: resource.space, register: resource.lowerBound };
    for (; next < runs.length && byPlace(runs[next], place) <= 0; next++) {
      const run = runs[next];
      if (!sharesFile(furthest, run) || run.reach > furthest.reach) furthest = run;
    }
    const fault = bindingFault(resource, type, sharesFile(furthest, place) ? furthest : undefined);
    if (fault) context.errors.error(fault);
    else isAnyBound = true;
  }
  return isAnyBound;
}

function bindingFault(resource: Resource, type: RangeType, run?: Run): string | undefined {
  const { space, lowerBound, handle } = resource;
  if (!run || run.reach < upperBound(resource)) {
    return `${type} register ${lowerBound} in space ${space} does not have a binding in the ` +
      "Root Signature";
  }
  if (!run.isRootDescriptor || handle.type.name === "dx.RawBuffer") return undefined;
  return `${type} at register ${lowerBound} and space ${space} is bound to a texture or typed ` +
    `buffer. ${type} root descriptors can only be Raw or Structured buffers.`;
}
