// The `PSV0` part, in version 3, from which the runtime checks a pipeline without reading bitcode.

import type { Bytes } from "../../support/bytes.ts";
import { type Entry, isRootSignatureModule, MODULE_INFO } from "../dxil/entries.ts";
import { upperBound } from "../dxil/resources/binding_call.ts";
import { RESOURCE_KINDS } from "../dxil/resources/handle_type.ts";
import { type Resource, RESOURCES } from "../dxil/resources/resource_map.ts";
import { STAGES } from "../ir/target/triple.ts";
import type { PassContext } from "../manager/pass.ts";
import { RESOURCE_BYTES, RESOURCE_TYPES } from "./layout.ts";
import { packWords } from "./words.ts";

const CLASS_ORDER = ["CBuffer", "Sampler", "SRV", "UAV"] as const;
const ANY_LANE_COUNT = [0, 0xFFFFFFFF];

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

export function pipelineStatePart(context: PassContext): Bytes {
  const entry = containerEntry(context);
  const info = runtimeInfo(entry, context);
  const resources = CLASS_ORDER.flatMap((name) => context.analysis(RESOURCES).ofClass(name));
  const stride = resources.length > 0 ? [RESOURCE_BYTES] : [];
  const names = entry ? `\0${entry.fn.name}\0` : "\0";
  const strings = names.padEnd(Math.ceil(names.length / 4) * 4, "\0");
  const semanticIndexCount = 0;
  return packWords([4 * info.length, ...info, resources.length, ...stride]) +
    packWords(resources.flatMap(resourceWords)) +
    packWords([strings.length]) + strings + packWords([semanticIndexCount]);
}

function runtimeInfo(entry: Entry | undefined, context: PassContext): number[] {
  const hasThreads = ["compute", "mesh", "amplification"].includes(context.target.stage!);
  const [least = 0, most = 0] = entry?.waveSize ?? [];
  const stageDetails = [0, 0, 0, 0];
  const signatureCounts = [0, 0];
  return [
    ...stageDetails,
    ...least > 0 ? [least, most || least] : ANY_LANE_COUNT,
    stageCode(context),
    ...signatureCounts,
    ...entry && hasThreads ? entry.numThreads : [0, 0, 0],
    entry ? 1 : 0,
  ];
}

function resourceWords(resource: Resource): number[] {
  const { space, lowerBound, handle: { kind } } = resource;
  const type = RESOURCE_TYPES.indexOf(resourceType(resource));
  const flags = 0;
  return [type, space, lowerBound, upperBound(resource), RESOURCE_KINDS.indexOf(kind), flags];
}

function resourceType({ handle, counter }: Resource): typeof RESOURCE_TYPES[number] {
  const { resourceClass, kind } = handle;
  if (resourceClass === "CBuffer") return "CBV";
  if (resourceClass === "Sampler") return "Sampler";
  if (resourceClass === "UAV" && counter !== "Unknown") return "UAVStructuredWithCounter";
  if (kind === "StructuredBuffer") return `${resourceClass}Structured`;
  return handle.typed ? `${resourceClass}Typed` : `${resourceClass}Raw`;
}
