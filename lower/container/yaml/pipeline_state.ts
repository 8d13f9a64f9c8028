// The `PSV0` part in its versions 0 to 3. Each version adds fields to the end of the runtime info.

import { RESOURCE_KINDS } from "../../dxil/resources/handle_type.ts";
import { type Stage, STAGES } from "../../ir/target/triple.ts";
import { RESOURCE_BYTES, RESOURCE_TYPES, RUNTIME_INFO_BYTES } from "../layout.ts";
import type { Cursor } from "./cursor.ts";
import { Flow, hex, type Mapping, quoted } from "./document.ts";
import { COMPONENT_TYPES, INTERPOLATIONS, SEMANTIC_KINDS } from "./names.ts";

/** Fields and their sizes in bytes. One named `_` is padding. */
type Fields = Readonly<Record<string, number>>;

/** What each stage keeps in the first 16 bytes. */
const STAGE_FIELDS: Partial<Record<Stage, Fields>> = {
  pixel: { DepthOutput: 1, SampleFrequency: 1 },
  vertex: { OutputPositionPresent: 1 },
  geometry: { InputPrimitive: 4, OutputTopology: 4, OutputStreamMask: 4, OutputPositionPresent: 1 },
  hull: {
    InputControlPointCount: 4,
    OutputControlPointCount: 4,
    TessellatorDomain: 4,
    TessellatorOutputPrimitive: 4,
  },
  domain: { InputControlPointCount: 4, OutputPositionPresent: 1, _: 3, TessellatorDomain: 4 },
  mesh: {
    GroupSharedBytesUsed: 4,
    GroupSharedBytesDependentOnViewID: 4,
    PayloadSizeInBytes: 4,
    MaxOutputVertices: 2,
    MaxOutputPrimitives: 2,
  },
  amplification: { PayloadSizeInBytes: 4 },
};

/** What each stage keeps in two more bytes from version 1. */
const GEOMETRY_FIELDS: Partial<Record<Stage, Fields>> = {
  geometry: { MaxVertexCount: 2 },
  hull: { SigPatchConstOrPrimVectors: 1 },
  domain: { SigPatchConstOrPrimVectors: 1 },
  mesh: { SigPrimVectors: 1, MeshOutputTopology: 1 },
};

/** How much of the signatures there is, from version 1. */
interface SignatureSizes {
  readonly usesViewId: number;
  readonly geometry: Cursor;
  /** The numbers of input, output, and patch or primitive elements. */
  readonly elements: readonly number[];
  readonly inputVectors: number;
  /** By stream. */
  readonly outputVectors: readonly number[];
}

/** @param programStage Version 0 does not record the stage, so it is the bitcode's. */
export function describePipelineState(part: Cursor, programStage: number): Mapping {
  const size = part.word();
  const info = part.take(size);
  const version = Math.max(0, RUNTIME_INFO_BYTES.findLastIndex((least) => size >= least));
  const stageCode = version === 0 ? programStage : info.at(RUNTIME_INFO_BYTES[0]).byte();
  const stage = STAGES[stageCode];
  const first = {
    Version: version,
    ShaderStage: stageCode,
    ...readFields(info.take(16), STAGE_FIELDS[stage]),
    MinimumWaveLaneCount: info.word(),
    MaximumWaveLaneCount: info.word(),
  };
  const resources = describeResources(part, version);
  if (version === 0) return { ...first, ...resources };
  const sizes = readSizes(info);
  const strings = part.take(part.word());
  return {
    ...first,
    UsesViewID: sizes.usesViewId,
    ...readFields(sizes.geometry.at(0), GEOMETRY_FIELDS[stage]),
    SigInputVectors: sizes.inputVectors,
    SigOutputVectors: new Flow(sizes.outputVectors),
    ...version > 1 && readFields(info, { NumThreadsX: 4, NumThreadsY: 4, NumThreadsZ: 4 }),
    EntryName: version > 2 ? quoted(strings.at(info.word()).text()) : undefined,
    ...resources,
    ...describeElements(part, sizes, strings),
    ...describeMasks(part, sizes, stage),
  };
}

function readFields(cursor: Cursor, fields: Fields = {}): Mapping {
  const values = Object.entries(fields).map(([name, size]) => [name, cursor.unsigned(size)]);
  return { ...Object.fromEntries(values), _: undefined };
}

function readSizes(info: Cursor): SignatureSizes {
  const bytes = (count: number): number[] => info.records(count, 1, (record) => record.byte());
  const [, usesViewId] = bytes(2);
  const geometry = info.take(2);
  const elements = bytes(3);
  return { usesViewId, geometry, elements, inputVectors: info.byte(), outputVectors: bytes(4) };
}

function describeResources(part: Cursor, version: number): Mapping {
  const count = part.word();
  const stride = count > 0 ? part.word() : RESOURCE_BYTES;
  const resources = part.records(count, stride, (resource) => ({
    Type: part.named(RESOURCE_TYPES, resource.word(), "resource type"),
    ...readFields(resource, { Space: 4, LowerBound: 4, UpperBound: 4 }),
    // A record that is too short for these fields has them as zero.
    ...version > 1 && {
      Kind: part.named(RESOURCE_KINDS, resource.left ? resource.word() : 0, "resource kind"),
      Flags: { UsedByAtomic64: resource.left > 0 && (resource.word() & 1) === 1 },
    },
  }));
  return { ResourceStride: stride, Resources: resources };
}

function describeElements(part: Cursor, { elements }: SignatureSizes, strings: Cursor): Mapping {
  const indices = part.take(4 * part.word());
  const stride = elements.some((count) => count > 0) ? part.word() : 0;
  const [inputs, outputs, others] = elements.map((count) =>
    part.records(count, stride, (element) => describeElement(element, strings, indices))
  );
  return { SigInputElements: inputs, SigOutputElements: outputs, SigPatchOrPrimElements: others };
}

function describeElement(element: Cursor, strings: Cursor, indices: Cursor): Mapping {
  const [name, firstIndex] = element.words(2);
  const [rows, startRow, columns, kind, type, mode, dynamic] = element
    .records(7, 1, (record) => record.byte());
  return {
    Name: quoted(strings.at(name).semantic()),
    Indices: new Flow(indices.at(4 * firstIndex).words(rows)),
    StartRow: startRow,
    Cols: columns & 15,
    StartCol: columns >> 4 & 3,
    Allocated: (columns >> 6 & 1) === 1,
    Kind: element.named(SEMANTIC_KINDS, kind, "semantic kind"),
    ComponentType: element.named(COMPONENT_TYPES, type, "component type"),
    Interpolation: element.named(INTERPOLATIONS, mode, "interpolation mode"),
    DynamicMask: hex(dynamic & 15),
    Stream: dynamic >> 4 & 3,
  };
}

/** A mask has a bit for each of four lanes of each vector. A map has a mask for each input lane. */
function describeMasks(part: Cursor, sizes: SignatureSizes, stage: Stage | undefined): Mapping {
  const { usesViewId, inputVectors, outputVectors } = sizes;
  const patchVectors = sizes.geometry.at(0).byte();
  const masks = (count: number, vectors: number): Flow =>
    new Flow(part.words(count * Math.ceil(vectors / 8)).map(hex));
  return {
    OutputVectorMasks: usesViewId ? outputVectors.map((vectors) => masks(1, vectors)) : undefined,
    PatchOrPrimMasks: usesViewId && stage === "hull" ? masks(1, patchVectors) : undefined,
    InputOutputMap: outputVectors.map((vectors) => masks(4 * inputVectors, vectors)),
    InputPatchMap: stage === "hull" ? masks(4 * inputVectors, patchVectors) : undefined,
    PatchOutputMap: stage === "domain" ? masks(4 * patchVectors, outputVectors[0]) : undefined,
  };
}
