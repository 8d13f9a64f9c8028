// Reads a pipeline file, and checks all that can be checked without the shader.

import { type Bytes, isUtf16 } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { YamlError, YamlNode } from "../../container/yaml/node.ts";
import { parseDocument } from "../../container/yaml/parse.ts";
import { FLOAT_RANGES } from "../arithmetic/states.ts";
import type { Triple } from "../library/host.ts";
import { parseCFloat } from "./formats.ts";
import { itemsOf, withBlankLists } from "./number_lists.ts";
import {
  ADDRESS_MODES,
  type Buffer,
  COMPARISONS,
  type Descriptor,
  FILTERS,
  KINDS,
  type Pipeline,
  type Result,
  type RootArgument,
  type SamplerFields,
} from "./pipeline.ts";
import { choice, nameIn, readBuffers } from "./read_buffers.ts";

const RASTER_STAGES = ["Vertex", "Hull", "Domain", "Geometry", "Pixel", "Amplification", "Mesh"];
const RAY_STAGES = ["RayGeneration", "Miss", "ClosestHit", "AnyHit", "Intersection", "Callable"];

export const DEFAULT_SAMPLER: Omit<SamplerFields, "Name"> = {
  Kind: "Sampler",
  MinFilter: "Linear",
  MagFilter: "Linear",
  Address: "Clamp",
  MinLOD: 0,
  MaxLOD: FLOAT_RANGES[32].greatest,
  MipLODBias: 0,
  ComparisonOp: "Never",
};

/** What the rest of the file refers to by name. */
type Named = Pick<Pipeline, "buffers" | "samplers">;

/** Throws {@link YamlError}, or `NotImplemented` for what is no compute pipeline. */
export function readPipeline(text: Bytes): Pipeline {
  if (isUtf16(text)) throw new YamlError("the file is in UTF-16: save it as UTF-8", 0);
  const document = parseDocument(withBlankLists(text), 0);
  if (!document) throw new YamlError("the pipeline file is empty", 0);
  return document.root.mapping((root) => {
    const entry = readEntry(root.required("Shaders"));
    if (root.optional("AccelerationStructures")) throw new NotImplemented("ray tracing");
    // Only Vulkan reads these.
    root.optional("PushConstants");
    root.optional("Bindings")?.fail("a compute pipeline has no Bindings");
    const stray = root.optional("Results") ? -1 : text.search(/^Results:/m);
    if (stray >= 0) throw new YamlError("these Results stand after the end of the pipeline", stray);
    const named = {
      buffers: readBuffers(root.required("Buffers"), text),
      samplers: root.optional("Samplers")?.list((item) => item.mapping(readSampler)) ?? [],
    };
    const node = root.required("DescriptorSets");
    return checkedTables({
      entry,
      groups: root.optional("DispatchParameters")?.mapping((at) => readGroups(at, text)) ??
        [1, 1, 1],
      rootArguments: root.optional("RuntimeSettings")?.mapping((at) => readRoot(at, named)) ?? [],
      ...named,
      results: root.optional("Results")?.list((item) =>
        item.mapping((at) => readResult(at, named))
      ) ?? [],
      sets: node.list((set) => set.mapping((at) => readSet(at, named))),
      node,
    });
  });
}

/** With `RootParameters`, each set is the contents of one table. */
function checkedTables(pipeline: Pipeline): Pipeline {
  const { rootArguments, sets, node } = pipeline;
  if (rootArguments.length === 0) return pipeline;
  const { length } = rootArguments.filter(({ kind }) => kind === "DescriptorTable");
  if (length !== sets.length) {
    node.fail(`Expected ${sets.length} DescriptorTable root parameters, found ${length}`);
  }
  sets.flat().find(({ sampler, binding }) => sampler && binding)?.node
    .fail("a table of RootParameters cannot hold a sampler");
  return pipeline;
}

function readEntry(list: YamlNode): Bytes {
  const entries = list.list((item) =>
    item.mapping((shader) => {
      const stage = choice(shader.required("Stage"), ["Compute", ...RASTER_STAGES, ...RAY_STAGES]);
      if (RASTER_STAGES.includes(stage)) throw new NotImplemented("graphics pipelines");
      if (RAY_STAGES.includes(stage)) throw new NotImplemented("ray tracing");
      shader.optional("SpecializationConstants");
      return nameIn(shader.required("Entry"));
    })
  );
  return entries.length === 1 ? entries[0] : list.fail("a compute pipeline has exactly one shader");
}

function readGroups(node: YamlNode, text: Bytes): Triple {
  node.optional("VertexCount")?.fail("a compute pipeline has no VertexCount");
  const list = node.optional("DispatchGroupCount");
  if (!list) return [1, 1, 1];
  const counts = itemsOf(list, text).map((item) =>
    new YamlNode(item.text, item.offset).unsigned(32)
  );
  return counts.length === 3
    ? [counts[0], counts[1], counts[2]]
    : list.fail("expected three numbers");
}

function float(node: YamlNode): number {
  return parseCFloat(node.text()) ?? node.fail("invalid floating point number");
}

function readSampler(node: YamlNode): SamplerFields {
  const named = <Name extends string>(
    key: string,
    names: readonly Name[],
    otherwise: Name,
  ): Name => {
    const given = node.optional(key);
    return given ? choice(given, names) : otherwise;
  };
  const level = (key: "MinLOD" | "MaxLOD" | "MipLODBias"): number => {
    const given = node.optional(key);
    return given ? Math.fround(float(given)) : DEFAULT_SAMPLER[key];
  };
  const sampler: SamplerFields = {
    Name: nameIn(node.required("Name")),
    Kind: named("Kind", ["Sampler", "SamplerComparison"], DEFAULT_SAMPLER.Kind),
    MinFilter: named("MinFilter", FILTERS, DEFAULT_SAMPLER.MinFilter),
    MagFilter: named("MagFilter", FILTERS, DEFAULT_SAMPLER.MagFilter),
    Address: named("Address", ADDRESS_MODES, DEFAULT_SAMPLER.Address),
    MinLOD: level("MinLOD"),
    MaxLOD: level("MaxLOD"),
    MipLODBias: level("MipLODBias"),
    ComparisonOp: named("ComparisonOp", COMPARISONS, DEFAULT_SAMPLER.ComparisonOp),
  };
  if ((sampler.Kind === "Sampler") === (sampler.ComparisonOp === "Never")) return sampler;
  return node.fail(
    "a SamplerComparison, and no other sampler, has a ComparisonOp other than Never",
  );
}

function bufferNamed(node: YamlNode, { buffers }: Named): Buffer {
  const wanted = nameIn(node);
  return buffers.find(({ name }) => name === wanted) ??
    node.fail(`Referenced buffer ${wanted} not found`);
}

function readResult(node: YamlNode, named: Named): Result {
  const rule = choice(node.required("Rule"), [
    "BufferExact",
    "BufferFloatULP",
    "BufferFloatEpsilon",
  ]);
  const [actual, expected] = ["Actual", "Expected"].map((key) =>
    bufferNamed(node.required(key), named)
  );
  const label = nameIn(node.required("Result"));
  const exact: Result = {
    label,
    rule,
    actual,
    expected,
    tolerance: 0,
    zeroTolerance: 0,
    denormMode: "Any",
  };
  if (rule === "BufferExact") return exact;
  if (actual.format !== expected.format || !actual.format.name.startsWith("Float")) {
    node.fail(`${rule} needs two buffers of the same float format`);
  }
  if (actual.data[0].length % actual.format.size > 0) {
    node.fail(`${actual.name} ends in a part of a float, which ${rule} cannot compare`);
  }
  const mode = node.optional("DenormMode");
  const denormMode = mode ? choice(mode, ["Any", "FTZ", "Preserve"]) : "Any";
  const bound = (given: YamlNode): number =>
    actual.format.size === 8 ? float(given) : Math.fround(float(given));
  if (rule === "BufferFloatEpsilon") {
    return { ...exact, denormMode, tolerance: bound(node.required("Epsilon")) };
  }
  const zero = node.optional("ZeroTolerance");
  const tolerance = node.required("ULPT").unsigned(32);
  return { ...exact, denormMode, tolerance, zeroTolerance: zero ? bound(zero) : 0 };
}

/** A resource's name and kind, with what the name refers to. */
function readResource(node: YamlNode, named: Named): Descriptor {
  const [nameNode, kindNode] = [node.required("Name"), node.required("Kind")];
  if (kindNode.text() === "AccelerationStructure") throw new NotImplemented("ray tracing");
  if (kindNode.text() === "SampledTexture2D") throw new NotImplemented("Vulkan's sampled textures");
  const kind = choice(kindNode, Object.keys(KINDS) as (keyof typeof KINDS)[]);
  const name = nameIn(nameNode);
  if (kind !== "Sampler") return { name, kind, buffer: bufferNamed(nameNode, named), node };
  const sampler = named.samplers.find(({ Name }) => Name === name) ??
    nameNode.fail(`Referenced sampler ${name} not found`);
  return { name, kind, sampler, node };
}

function readSet(set: YamlNode, named: Named): Descriptor[] {
  return set.required("Resources").list((item) =>
    item.mapping((node) => {
      const resource = readResource(node, named);
      const binding = node.optional("DirectXBinding")?.mapping((at) => ({
        Register: at.required("Register").unsigned(32),
        Space: at.required("Space").unsigned(32),
      }));
      const heapIndex = node.optional("HeapIndex")?.unsigned(32);
      if (!binding === (heapIndex === undefined)) {
        node.fail("a resource has exactly one of DirectXBinding and HeapIndex");
      }
      node.optional("VulkanBinding")?.mapping((
        at,
      ) => [at.required("Binding"), at.optional("CounterBinding")]);
      const hasCounter = node.optional("HasCounter")?.boolean();
      if (hasCounter && ["RawBuffer", "CBuffer"].includes(KINDS[resource.kind][1])) {
        node.fail(`a ${resource.kind} cannot have a counter`);
      }
      const tiles = node.optional("TilesMapped")?.unsigned(32);
      const tilesMapped = node.optional("IsReserved")?.boolean() ? tiles : undefined;
      return { ...resource, binding, heapIndex, hasCounter, tilesMapped };
    })
  );
}

function readRoot(settings: YamlNode, named: Named): RootArgument[] | undefined {
  return settings.optional("DirectX")?.mapping((directX) =>
    directX.optional("RootParameters")?.list((item) =>
      item.mapping((at) => readRootArgument(at, named))
    )
  );
}

function readRootArgument(node: YamlNode, named: Named): RootArgument {
  const kind = choice(node.required("Kind"), ["Constant", "DescriptorTable", "RootDescriptor"]);
  if (kind === "DescriptorTable") return { kind, node };
  const constants = (buffer: Buffer): Descriptor => ({
    name: buffer.name,
    kind: "ConstantBuffer",
    buffer,
    node,
  });
  const descriptor = kind === "Constant"
    ? constants(bufferNamed(node.required("Name"), named))
    : node.required("Resource").mapping((at) => readResource(at, named));
  if (descriptor.buffer && descriptor.buffer.data.length > 1) {
    node.fail(
      `Root ${kind === "Constant" ? "constant" : "descriptor"} cannot refer to resource arrays`,
    );
  }
  const [, shape] = KINDS[descriptor.kind];
  if (["StructuredBuffer", "RawBuffer", "CBuffer"].includes(shape)) {
    return { kind, descriptor, node };
  }
  return node.fail("a root descriptor is a structured, byte-address or constant buffer");
}
