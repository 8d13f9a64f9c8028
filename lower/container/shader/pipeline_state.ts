// The `PSV0` part, from which the runtime checks a pipeline without reading bitcode.

import type { Bytes } from "../../../support/bytes.ts";
import { GROUP_SHARED_SPACE } from "../../dxil/address_spaces.ts";
import { type Entry, isRootSignatureModule, MODULE_INFO } from "../../dxil/entries.ts";
import type { LoweredNeeds } from "../../dxil/lowered_needs.ts";
import { upperBound } from "../../dxil/resources/binding_call.ts";
import { RESOURCE_KINDS } from "../../dxil/resources/handle_type.ts";
import { type Resource, RESOURCES } from "../../dxil/resources/resource_map.ts";
import { isAtLeast, STAGES, type Version } from "../../ir/target/triple.ts";
import type { PassContext } from "../../manager/pass.ts";
import { RESOURCE_TYPES } from "../layout.ts";
import { writePipelineState } from "../parts/pipeline_state/binary.ts";
import {
  EMPTY_STATE,
  type PipelineResource,
  type PipelineState,
} from "../parts/pipeline_state/layouts.ts";

const CLASS_ORDER = ["CBuffer", "Sampler", "SRV", "UAV"] as const;
const ANY_LANE_COUNT = 0xFFFFFFFF;
/** The N of the first validator 1.N that wants each version of the part. */
const FIRST_VALIDATORS = [0, 1, 6, 8, 10];

/** The code of the triple's stage. That of a bare root signature follows the real stages. */
export function stageCode(context: PassContext): number {
  if (isRootSignatureModule(context)) return STAGES.length;
  const { stage } = context.target;
  return stage
    ? STAGES.indexOf(stage)
    : context.errors.fatal(`the triple '${context.module.triple}' names no shader stage`);
}

/** The entry that a container describes. A library has none. */
export function containerEntry(context: PassContext): Entry | undefined {
  const { stage, entries } = context.analysis(MODULE_INFO);
  return stage === undefined || stage === "library" ? undefined : entries[0];
}

export function pipelineStatePart(context: PassContext, needs?: LoweredNeeds): Bytes {
  const entry = containerEntry(context);
  // As in the entry's metadata, only a compute shader records its threads and lanes.
  const compute = context.target.stage === "compute" ? entry : undefined;
  const [numThreadsX, numThreadsY, numThreadsZ] = compute?.numThreads ?? [0, 0, 0];
  const [least = 0, most = 0] = compute?.waveSize ?? [];
  const resources = CLASS_ORDER.flatMap((name) => context.analysis(RESOURCES).ofClass(name));
  return writePipelineState({
    ...EMPTY_STATE,
    stage: stageCode(context),
    minimumWaveLaneCount: least,
    maximumWaveLaneCount: least > 0 ? most || least : ANY_LANE_COUNT,
    numThreadsX,
    numThreadsY,
    numThreadsZ,
    entryName: entry?.fn.name ?? "",
    resources: resources.map((resource) => pipelineResource(resource, needs)),
    ...entry && needs && versionFor(needs.validator, context),
  });
}

/** Each validator takes one version only. Names came with version 3. */
function versionFor(validator: Version, { module }: PassContext): Partial<PipelineState> {
  const version = FIRST_VALIDATORS.findLastIndex((minor) => isAtLeast(validator, 1, minor));
  if (version < EMPTY_STATE.version) return { version, entryName: "" };
  if (version === EMPTY_STATE.version) return {};
  const groupSharedBytes = [...module.variables]
    .filter(({ type, isUsed }) => isUsed && type.addressSpace === GROUP_SHARED_SPACE)
    .reduce((sum, { valueType }) => sum + module.layout.allocSize(valueType), 0);
  return { groupSharedBytes };
}

function pipelineResource(resource: Resource, needs: LoweredNeeds | undefined): PipelineResource {
  const { space, lowerBound, handle } = resource;
  const type = RESOURCE_TYPES.indexOf(resourceType(resource));
  const kind = RESOURCE_KINDS.indexOf(handle.kind);
  const flags = Number(needs?.wideAtomics.has(resource) ?? false);
  return { type, space, lowerBound, upperBound: upperBound(resource), kind, flags };
}

function resourceType({ handle, counter }: Resource): typeof RESOURCE_TYPES[number] {
  const { resourceClass, kind } = handle;
  if (resourceClass === "CBuffer") return "CBV";
  if (resourceClass === "Sampler") return "Sampler";
  if (resourceClass === "UAV" && counter !== "Unknown") return "UAVStructuredWithCounter";
  if (kind === "StructuredBuffer") return `${resourceClass}Structured`;
  return handle.typed ? `${resourceClass}Typed` : `${resourceClass}Raw`;
}
