// The records of the `PSV0` part in its versions 0 to 3. Each version adds to the runtime info.

import type { Bytes } from "../../../../support/bytes.ts";
import { RESOURCE_KINDS } from "../../../dxil/resources/handle_type.ts";
import { type Stage, STAGES } from "../../../ir/target/triple.ts";
import {
  BIT,
  enumerated,
  hexadecimal,
  hidden,
  type Layout,
  U16,
  U32,
  U8,
  unsigned,
  type Values,
} from "../../fields.ts";
import { RESOURCE_TYPES } from "../../layout.ts";
import { COMPONENT_TYPES, INTERPOLATIONS, SEMANTIC_KINDS } from "../names.ts";

/** The size of the runtime info in each version, which is how they are told apart. */
export const RUNTIME_INFO_BYTES: readonly number[] = [24, 36, 48, 52];
export const STAGE_BYTES = 16;
export const GEOMETRY_BYTES = 2;
export const STREAM_COUNT = 4;

const STAGE_FIELDS: Partial<Record<Stage, Layout>> = {
  pixel: { depthOutput: U8, sampleFrequency: U8 },
  vertex: { outputPositionPresent: U8 },
  geometry: {
    inputPrimitive: U32,
    outputTopology: U32,
    outputStreamMask: U32,
    outputPositionPresent: U8,
  },
  hull: {
    inputControlPointCount: U32,
    outputControlPointCount: U32,
    tessellatorDomain: U32,
    tessellatorOutputPrimitive: U32,
  },
  domain: {
    inputControlPointCount: U32,
    outputPositionPresent: U8,
    unused: hidden(24),
    tessellatorDomain: U32,
  },
  mesh: {
    groupSharedBytesUsed: U32,
    groupSharedBytesDependentOnViewID: U32,
    payloadSizeInBytes: U32,
    maxOutputVertices: U16,
    maxOutputPrimitives: U16,
  },
  amplification: { payloadSizeInBytes: U32 },
};

const GEOMETRY_FIELDS: Partial<Record<Stage, Layout>> = {
  geometry: { maxVertexCount: U16 },
  hull: { sigPatchConstOrPrimVectors: U8 },
  domain: { sigPatchConstOrPrimVectors: U8 },
  mesh: { sigPrimVectors: U8, meshOutputTopology: U8 },
};

/** What a stage keeps in the first bytes, and in two more from version 1. */
export function stageLayouts(stageCode: number): { first: Layout; geometry: Layout } {
  const stage = STAGES[stageCode];
  return { first: STAGE_FIELDS[stage] ?? {}, geometry: GEOMETRY_FIELDS[stage] ?? {} };
}

export const WAVE = { minimumWaveLaneCount: U32, maximumWaveLaneCount: U32 };
export const THREADS = { numThreadsX: U32, numThreadsY: U32, numThreadsZ: U32 };

export const BINDING = {
  type: enumerated(32, RESOURCE_TYPES, "resource type"),
  space: U32,
  lowerBound: U32,
  upperBound: U32,
};

/** What a resource has from version 2. The one flag says that 64-bit atomics use it. */
export const RESOURCE_DETAILS = {
  kind: enumerated(32, RESOURCE_KINDS, "resource kind"),
  flags: hidden(32),
};

export const ELEMENT = {
  nameOffset: hidden(32),
  firstIndex: hidden(32),
  rows: hidden(8),
  startRow: U8,
  cols: unsigned(4),
  startCol: unsigned(2),
  allocated: BIT,
  unused: hidden(1),
  kind: enumerated(8, SEMANTIC_KINDS, "semantic kind"),
  componentType: enumerated(8, COMPONENT_TYPES, "component type"),
  interpolation: enumerated(8, INTERPOLATIONS, "interpolation mode"),
  dynamicMask: hexadecimal(4),
  stream: unsigned(2),
  reserved: hidden(10),
};

export type PipelineResource = Values<typeof BINDING & typeof RESOURCE_DETAILS>;

/** One input or output, which takes a row for each of its indices. */
export interface PipelineElement extends Partial<Values<typeof ELEMENT>> {
  readonly name: Bytes;
  readonly indices: readonly number[];
}

/** What the runtime checks a pipeline with. What its version lacks is zero or empty. */
export interface PipelineState extends Values<typeof WAVE & typeof THREADS> {
  readonly version: number;
  /** An index into `STAGES`. */
  readonly stage: number;
  /** The fields of {@link stageLayouts}. */
  readonly stageInfo: Readonly<Record<string, number>>;
  readonly usesViewId: number;
  readonly inputVectors: number;
  /** By stream. */
  readonly outputVectors: readonly number[];
  readonly entryName: Bytes;
  /** What validator 1.10 wants after version 3's fields. It is only written. */
  readonly groupSharedBytes?: number;
  readonly resources: readonly PipelineResource[];
  /** The inputs, the outputs, and the patch constants or primitives. */
  readonly elements: readonly (readonly PipelineElement[])[];
  /** The words of each table of {@link maskTables}, by stream or alone. */
  readonly masks: Readonly<Record<string, readonly (readonly number[])[]>>;
  /** How a part that was read was laid out. Writing works that out anew. */
  readonly stored?: {
    readonly runtimeInfoSize: number;
    readonly resourceStride: number;
    readonly strings: Bytes;
  };
}

/** Masks with a bit for each of four lanes of each vector. A map has one for each input lane. */
export interface MaskTable {
  readonly key: string;
  /** How many words it has, for each stream or once. */
  readonly sizes: readonly number[];
}

/** The tables that end the part, in their order. */
export function maskTables(
  state: Pick<
    PipelineState,
    "stage" | "stageInfo" | "usesViewId" | "inputVectors" | "outputVectors"
  >,
): MaskTable[] {
  const { usesViewId, inputVectors, outputVectors } = state;
  const stage = STAGES[state.stage];
  const patchVectors = state.stageInfo.sigPatchConstOrPrimVectors;
  const table = (key: string, count: number, vectors: readonly number[]): MaskTable[] => [
    { key, sizes: vectors.map((each) => count * Math.ceil(each / 8)) },
  ];
  return [
    ...usesViewId ? table("OutputVectorMasks", 1, outputVectors) : [],
    ...usesViewId && stage === "hull" ? table("PatchOrPrimMasks", 1, [patchVectors]) : [],
    ...table("InputOutputMap", 4 * inputVectors, outputVectors),
    ...stage === "hull" ? table("InputPatchMap", 4 * inputVectors, [patchVectors]) : [],
    ...stage === "domain" ? table("PatchOutputMap", 4 * patchVectors, [outputVectors[0]]) : [],
  ];
}

/** A state of version 3 that says nothing. */
export const EMPTY_STATE: PipelineState = {
  version: RUNTIME_INFO_BYTES.length - 1,
  stage: 0,
  stageInfo: {},
  minimumWaveLaneCount: 0,
  maximumWaveLaneCount: 0,
  usesViewId: 0,
  inputVectors: 0,
  outputVectors: [0, 0, 0, 0],
  numThreadsX: 0,
  numThreadsY: 0,
  numThreadsZ: 0,
  entryName: "",
  resources: [],
  elements: [[], [], []],
  masks: {},
};
