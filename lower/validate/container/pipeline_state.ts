// What the `PSV0` part of a compute shader must hold, worked out from its module alone.

import type { Bytes } from "../../../support/bytes.ts";
import { RESOURCE_TYPES } from "../../container/layout.ts";
import { packWords } from "../../container/words.ts";
import { RESOURCE_KINDS } from "../../dxil/resources/handle_type.ts";
import { callsOf } from "../../ir/instructions.ts";
import { alignTo } from "../../ir/target/data_layout.ts";
import { isAtLeast, STAGES } from "../../ir/target/triple.ts";
import { groupSharedBytes } from "../code/entry_needs.ts";
import { walkCalls } from "../code/flow.ts";
import { isAtomic64 } from "../flags.ts";
import { waveSizeOf } from "../metadata/entry_rules.ts";
import { ALL_ONES, type ResourceRecord } from "../metadata/resource_records.ts";
import { opCallOf } from "../ops/op_call.ts";
import type { Validation } from "../validation.ts";

/** A stretch of the part, under the name that a complaint gives it. */
export interface Field {
  readonly name: string;
  readonly bytes: Bytes;
  /** The table whose size it gives. */
  readonly table?: string;
}

/** The N of the first validator 1.N that wants each version of the part. */
const FIRST_VALIDATORS = [0, 1, 6, 8, 10];
const CLASS_ORDER = ["CBuffer", "Sampler", "SRV", "UAV"] as const;

function words(name: string, ...values: number[]): Field {
  return { name, bytes: packWords(values) };
}

export function pipelineStateFields(validation: Validation): Field[] {
  const { shader: { validatorVersion, resources, entries: [entry] } } = validation;
  const version = FIRST_VALIDATORS.findLastIndex((minor) => isAtLeast(validatorVersion, 1, minor));
  const info = runtimeInfo(validation).slice(0, version + 1).flat();
  const wideAtomics = resourcesWithAtomic64(validation);
  const bindings = CLASS_ORDER
    .flatMap((name) => resources.filter(({ resourceClass }) => resourceClass === name))
    .map((record) => bindingWords(record, wideAtomics.has(record)).slice(0, version < 2 ? 4 : 6));
  const names = version < 3 ? "\0" : `\0${entry.name}\0`;
  const strings = names.padEnd(alignTo(names.length, 4), "\0");
  const tables = [
    { ...words("StringTableSize", strings.length), table: "StringTable" },
    { name: "StringTable", bytes: strings },
    { ...words("SemanticIndexTableEntries", 0), table: "SemanticIndexTable" },
  ];
  return [
    words("PSVRuntimeInfoSize", info.reduce((size, { bytes }) => size + bytes.length, 0)),
    ...info,
    words("ResourceCount", bindings.length),
    ...bindings.slice(0, 1).map(({ length }) => words("ResourceBindInfoSize", 4 * length)),
    ...bindings.map((binding) => words("ResourceBindInfo", ...binding)),
    ...version > 0 ? tables : [],
  ];
}

/** What each version adds. */
function runtimeInfo(validation: Validation): Field[][] {
  const [entry] = validation.shader.entries;
  const [least, most] = waveSizeOf(entry);
  const lanes = least > 0 ? [least, most || least] : [0, ALL_ONES];
  const { reached } = walkCalls([entry.fn!]);
  return [
    [words("StageInfo", 0, 0, 0, 0), words("ExpectedWaveLaneCount", ...lanes)],
    [words("ShaderStage", STAGES.indexOf("compute")), words("SignatureCounts", 0, 0)],
    [words("NumThreads", ...entry.threads)],
    [words("EntryFunctionName", 1)],
    [words("NumBytesGroupSharedMemory", groupSharedBytes(reached, validation))],
  ];
}

function resourcesWithAtomic64({ module, handles }: Validation): Set<unknown> {
  const atomics = [...module.functions].filter(({ name }) => name.startsWith("dx.op.atomic"))
    .flatMap(callsOf).flatMap((call) => opCallOf(call) ?? []);
  return new Set(
    atomics.filter(({ call, op }) => isAtomic64(call, op))
      .map(({ call }) => handles.get(call.operand(1))?.record),
  );
}

function bindingWords(record: ResourceRecord, hasAtomic64: boolean): number[] {
  const { space, lowerBound, upperBound, kind } = record;
  const flags = Number(hasAtomic64 || record.declaresAtomic64);
  const type = RESOURCE_TYPES.indexOf(bindingType(record));
  return [type, space, lowerBound, upperBound, RESOURCE_KINDS.indexOf(kind), flags];
}

export function bindingType(
  { resourceClass, kind, hasCounter }: ResourceRecord,
): typeof RESOURCE_TYPES[number] {
  if (resourceClass === "CBuffer") return "CBV";
  if (resourceClass === "Sampler") return "Sampler";
  if (kind === "StructuredBuffer") {
    return hasCounter ? "UAVStructuredWithCounter" : `${resourceClass}Structured`;
  }
  const isRaw = kind === "RawBuffer" || kind === "RTAccelerationStructure";
  return `${resourceClass}${isRaw ? "Raw" : "Typed"}`;
}
