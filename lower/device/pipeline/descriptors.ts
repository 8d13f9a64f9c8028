// Makes the device's resources from a pipeline's descriptors. Each gets its own copy of the data.

import { NotImplemented } from "../../../support/errors.ts";
import { Resource, type TexelFormat, TexelResource } from "../resources/resource.ts";
import { Filter, Sampler } from "../resources/sampler.ts";
import {
  ADDRESS_MODES,
  type Buffer,
  COMPARISONS,
  type Descriptor,
  elementSize,
  KINDS,
  type SamplerFields,
} from "./pipeline.ts";

const TILE_SIZE = 2 ** 16;

/** The numbers of channels that a format may have in a typed buffer or a texture. */
const TEXEL_CHANNELS: Readonly<Record<string, readonly number[]>> = {
  Int16: [1, 2, 4],
  UInt16: [1, 2, 4],
  Int32: [1, 2, 4],
  UInt32: [1, 2, 4],
  Int64: [1, 2],
  UInt64: [1, 2],
  Float32: [1, 2, 3, 4],
  Depth32: [1],
};

/** One for each element of an array. */
export function resourcesOf(descriptor: Descriptor): Resource[] {
  const { buffer, sampler, kind, hasCounter, tilesMapped = Infinity } = descriptor;
  if (!buffer) return [samplerOf(sampler!)];
  return buffer.data.map((bytes, index) => {
    const name = buffer.data.length > 1 ? `${buffer.name}[${index}]` : buffer.name;
    const resource = resourceOf(descriptor, buffer, name, bytes.slice());
    resource.isReadOnly = KINDS[kind][0] !== "UAV";
    resource.counter = hasCounter ? 0 : undefined;
    resource.limit = Math.min(resource.size, tilesMapped * TILE_SIZE);
    if (resource.limit < resource.size && kind.includes("Texture")) {
      throw new NotImplemented("textures that are partly mapped");
    }
    return resource;
  });
}

function resourceOf(
  descriptor: Descriptor,
  buffer: Buffer,
  name: string,
  bytes: Uint8Array,
): Resource {
  const [, kind] = KINDS[descriptor.kind];
  if (kind === "StructuredBuffer") {
    return new Resource(name, { kind, stride: elementSize(buffer) }, bytes);
  }
  if (kind !== "TypedBuffer" && kind !== "Texture2D") return new Resource(name, { kind }, bytes);
  const view = { kind, format: texelFormat(buffer) };
  if (kind === "TypedBuffer") return new TexelResource(name, view, bytes);
  const { width, height, mipLevels, node } = buffer;
  if (width * height === 0) node.fail(`the texture ${buffer.name} needs OutputProps with its size`);
  return new TexelResource(name, view, bytes, {
    sizes: [width, height],
    mips: mipLevels,
    samples: 1,
  });
}

function texelFormat({ format: { name, kind, size }, channels, node }: Buffer): TexelFormat {
  if (!TEXEL_CHANNELS[name]?.includes(channels)) {
    node.fail(`a typed buffer or texture cannot have ${channels} channels of ${name}`);
  }
  if (size === 8) return { numbers: "unsigned", channelSize: 4, channels: 2 * channels };
  return { numbers: kind as TexelFormat["numbers"], channelSize: size as 2 | 4, channels };
}

function samplerOf(fields: SamplerFields): Sampler {
  const address = ADDRESS_MODES.indexOf(fields.Address) + 1;
  return new Sampler(fields.Name, {
    filter: (fields.MinFilter === "Linear" ? Filter.linearMin : 0) |
      (fields.MagFilter === "Linear" ? Filter.linearMag : 0),
    address: [address, address, address],
    bias: fields.MipLODBias,
    comparison: COMPARISONS.indexOf(fields.ComparisonOp) + 1,
    border: 0,
    minLevel: fields.MinLOD,
    maxLevel: fields.MaxLOD,
  });
}
