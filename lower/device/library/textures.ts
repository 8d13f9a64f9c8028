// Loading, sampling and measuring textures.

import { type Scalar, type ScalarType, State } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import { load } from "../prepare/access.ts";
import { CUBE_FACES } from "../resources/cubes.ts";
import { dimensionsOf, mipSizes, type Resource, TexelResource } from "../resources/resource.ts";
import {
  Filter,
  gatheredTexels,
  levelOfDetail,
  type Lookup,
  mipLevel,
  sample,
  Sampler,
  samplerLevel,
  texelValue,
} from "../resources/sampler.ts";
import { elementPointer, loadResult, storeLanes } from "./buffers.ts";
import { type Builtin, type Builtins, mode, prefixed, scalars, type Site } from "./builtin.ts";
import { resourceAt } from "./handles.ts";
import { derivative } from "./waves.ts";

/** The arguments that may follow a texture and a sampler. */
type Role =
  | "coordinates"
  | "offsets"
  | "bias"
  | "level"
  | "ddx"
  | "ddy"
  | "clamp"
  | "reference"
  | "channel";

type Arguments = Partial<Record<Role, Scalar[]>>;

/** The values that one thread has for them. An undefined one counts as left out. */
type Request = Lookup & { readonly given: Partial<Record<Role, (number | undefined)[]>> };

/** Sets a result's cells from numbers, or makes them undefined. */
function results(
  { emitter }: Site,
  types: readonly ScalarType[],
  compute: (thread: number) => readonly (number | bigint)[] | undefined,
): Scalar[] {
  const { registers } = emitter;
  const cells = types.map((type) => emitter.fresh(type));
  emitter.eachThread((thread) => {
    const values = compute(thread);
    cells.forEach(({ cell, kind, bits }, index) => {
      const value = values?.[index];
      registers.set(cell + thread, 0);
      if (value === undefined) registers.setUnknown(cell + thread);
      else if (kind === "float") registers.setFloat(cell + thread, bits, Number(value));
      else {
        const whole = typeof value === "bigint" ? value : BigInt(Math.trunc(value % 2 ** 32) || 0);
        registers.longs[cell + thread] = BigInt.asUintN(bits, whole);
      }
    });
  });
  return cells;
}

function numberOf(
  { emitter: { registers } }: Site,
  scalar: Scalar,
  thread: number,
): number | undefined {
  const cell = scalar.cell + thread;
  if (registers.states[cell] !== State.defined) return undefined;
  return scalar.kind === "float" ? registers.float(cell, scalar.bits) : registers.words[2 * cell];
}

/** How many coordinates say where to sample, apart from an array's layer. */
function axesOf({ view: { kind } }: TexelResource): number {
  return kind.includes("Cube") ? 3 : dimensionsOf(kind);
}

function requestOf(site: Site, args: Arguments, thread: number): Request | undefined {
  const [texture, sampler] = [0, 1].map((at) => resourceAt(site.emitter, site.args[at][0], thread));
  if (!(texture instanceof TexelResource && sampler instanceof Sampler)) {
    throw new Trap(
      `samples ${texture.name} with ${sampler.name}, which is no texture and sampler`,
      thread,
    );
  }
  const given: Request["given"] = Object.fromEntries(
    Object.entries(args).map((
      [role, lanes],
    ) => [role, lanes.map((at) => numberOf(site, at, thread))]),
  );
  // The level of detail is asked for without a layer, and without offsets.
  const hasLayer = texture.view.kind.endsWith("Array") && args.offsets !== undefined;
  const coordinates = given.coordinates!.slice(0, axesOf(texture) + Number(hasLayer));
  const needed = [coordinates, given.bias, given.level, given.reference, given.channel];
  if (needed.some((values) => values?.includes(undefined))) return undefined;
  return {
    texture,
    sampler: sampler.state,
    coordinates: coordinates as number[],
    offsets: given.offsets?.map((offset) => offset ?? 0) ?? [],
    reference: given.reference?.[0],
    given,
  };
}

/** The level before the sampler's bias and bounds. Undefined if the gradients are. */
function requestedLevel(request: Request): number | undefined {
  const { texture, given } = request;
  if (given.level) return given.level[0];
  const gradients = [given.ddx!, given.ddy!].map((all) => all.slice(0, axesOf(texture)));
  if (gradients.flat().includes(undefined)) return undefined;
  return levelOfDetail(request, gradients as number[][]) + (given.bias?.[0] ?? 0);
}

function filtered(request: Request): number[] | undefined {
  const { texture, sampler, given } = request;
  const level = requestedLevel(request);
  const isLevelIdle = texture.shape.mips === 1 &&
    !(sampler.filter & Filter.linearMin) === !(sampler.filter & Filter.linearMag);
  if (level === undefined && !isLevelIdle) return undefined;
  return sample(request, samplerLevel(sampler, level ?? 0, given.clamp?.[0]));
}

function gathered(request: Request): number[] {
  const channel = request.given.channel![0]! & 3;
  return gatheredTexels(request).map((texel) => texelValue(request, texel, channel));
}

function gatheredBits(request: Request): bigint[] {
  const { bytes, elementSize } = request.texture;
  return gatheredTexels(request).map((texel) =>
    texel < 0 ? 0n : bytes.subarray(texel * elementSize, (texel + 1) * elementSize)
      .reduceRight((high, byte) => high << 8n | BigInt(byte), 0n)
  );
}

function calculatedLevel(isClamped: boolean): (request: Request) => number[] | undefined {
  return (request) => {
    const { texture, sampler } = request;
    const level = requestedLevel(request);
    if (level === undefined) return undefined;
    return [isClamped ? mipLevel(texture, samplerLevel(sampler, level)) : level + sampler.bias];
  };
}

/**
 * @param roles The arguments after the sampler, in order. `coordinates:4` stands for four of them.
 *   Without a level or gradients among them, the gradients come from the quad.
 */
function lookUp(
  roles: string,
  compute: (request: Request) => readonly (number | bigint)[] | undefined = filtered,
  isAtLevelZero = compute === gathered || compute === gatheredBits,
): Builtin {
  return (site) => {
    const args: Arguments = {};
    let next = 2;
    for (const [role, count = 1] of roles.split(" ").map((word) => word.split(":"))) {
      args[role as Role] = site.args.slice(next, next += Number(count)).flat();
    }
    if (isAtLevelZero) args.level = [site.emitter.number(args.coordinates![0], 0)];
    if (!args.level && !args.ddx) {
      args.ddx = args.coordinates!.map((lane) => derivative(site, lane, 1));
      args.ddy = args.coordinates!.map((lane) => derivative(site, lane, 2));
    }
    // A fifth value is DXIL's status, and a sampled texture is never sparse.
    return results(site, site.types, (thread) => {
      const request = requestOf(site, args, thread);
      const values = request && compute(request);
      return values && [...values, 1];
    });
  };
}

/** The sizes, and in fourth place the number of mips or samples. */
function dimensions(resource: Resource, level: number): (number | undefined)[] {
  if (!(resource instanceof TexelResource) || resource.view.kind === "TypedBuffer") {
    return [resource.length];
  }
  const { view: { kind }, shape } = resource;
  const sizes = mipSizes(kind, shape, level).map((size) => level >>> 0 < shape.mips ? size : 0);
  const depth = kind.includes("Cube") ? sizes[2] / CUBE_FACES : sizes[2];
  return [sizes[0], sizes[1], depth, kind.includes("MS") ? shape.samples : shape.mips];
}

/** @param places Which of the four numbers make up the result. */
function measure(...places: number[]): Builtin {
  return scalars((site, handle, level) =>
    results(site, site.types, (thread) => {
      const resource = resourceAt(site.emitter, handle, thread);
      const all = dimensions(resource, (level && numberOf(site, level, thread)) ?? 0);
      return places.map((place) => all[place]!);
    })
  );
}

/** Direct3D's standard patterns, as x and y in sixteenths of a texel from its centre. */
// deno-fmt-ignore
const SAMPLE_PATTERNS: Readonly<Record<number, readonly number[]>> = {
  2: [4, 4, -4, -4],
  4: [-2, -6, 6, -2, -6, 2, 2, 6],
  8: [1, -3, -1, 3, 5, 1, -3, -5, -5, 5, -7, -1, 3, 7, 7, -7],
  16: [1, 1, -1, -3, -3, 2, 4, -1, -5, -2, 2, 5, 5, 3, 3, -5,
    -2, 6, 0, -7, -4, -6, -6, 4, -8, 0, 7, -4, 6, 7, -7, -8],
};

const PLACE = "coordinates:4 offsets:3";
const GATHER_PLACE = "coordinates:4 offsets:2";

/** Those that take their gradients from the other threads of the quad. */
export const QUAD_LOOKUPS: Builtins = {
  ...prefixed("llvm.dx.resource.", {
    "sample": lookUp("coordinates offsets"),
    "sample.clamp": lookUp("coordinates offsets clamp"),
    "samplebias": lookUp("coordinates bias offsets"),
    "samplebias.clamp": lookUp("coordinates bias offsets clamp"),
    "samplecmp": lookUp("coordinates reference offsets"),
    "samplecmp.clamp": lookUp("coordinates reference offsets clamp"),
    "calculate.lod": lookUp("coordinates", calculatedLevel(true)),
    "calculate.lod.unclamped": lookUp("coordinates", calculatedLevel(false)),
  }),

  Sample: lookUp(`${PLACE} clamp`),
  SampleBias: lookUp(`${PLACE} bias clamp`),
  SampleCmp: lookUp(`${PLACE} reference clamp`),
  SampleCmpBias: lookUp(`${PLACE} reference bias clamp`),
  CalculateLOD: (site) =>
    lookUp("coordinates:3", calculatedLevel(mode(site, 5, [false, true])))(site),
};

export const TEXTURE_BUILTINS: Builtins = {
  ...prefixed("llvm.dx.resource.", {
    "samplelevel": lookUp("coordinates level offsets"),
    "samplegrad": lookUp("coordinates ddx ddy offsets"),
    "samplegrad.clamp": lookUp("coordinates ddx ddy offsets clamp"),
    "samplecmplevelzero": lookUp("coordinates reference offsets", filtered, true),
    "gather": lookUp("coordinates channel offsets", gathered),
    "gather.cmp": lookUp("coordinates reference channel offsets", gathered),
    "getdimensions.x": measure(0),
    "getdimensions.xy": measure(0, 1),
    "getdimensions.levels.xy": measure(0, 1, 3),
    "load.level": (site) => {
      const [[handle], coordinates, [level], offsets] = site.args;
      const pointer = elementPointer(site, handle, coordinates, { level, offsets });
      return load(site.emitter, pointer, site.call.type, site.host.module.layout);
    },
  }),

  SampleLevel: lookUp(`${PLACE} level`),
  SampleGrad: lookUp(`${PLACE} ddx:3 ddy:3 clamp`),
  SampleCmpLevelZero: lookUp(`${PLACE} reference`, filtered, true),
  SampleCmpLevel: lookUp(`${PLACE} reference level`),
  SampleCmpGrad: lookUp(`${PLACE} reference ddx:3 ddy:3 clamp`),
  TextureGather: lookUp(`${GATHER_PLACE} channel`, gathered),
  TextureGatherCmp: lookUp(`${GATHER_PLACE} channel reference`, gathered),
  TextureGatherRaw: lookUp(GATHER_PLACE, gatheredBits),
  GetDimensions: measure(0, 1, 2, 3),
  TextureLoad: scalars((site, handle, level, x, y, z, ...offsets) =>
    loadResult(site, elementPointer(site, handle, [x, y, z], { level, offsets }))
  ),
  TextureStore: scalars((site, handle, x, y, z) =>
    storeLanes(site, elementPointer(site, handle, [x, y, z]), 8)
  ),
  TextureStoreSample: scalars((site, handle, x, y, z) =>
    storeLanes(site, elementPointer(site, handle, [x, y, z], { level: site.args[9][0] }), 8)
  ),
  Texture2DMSGetSamplePosition: scalars((site, handle, index) =>
    results(site, site.types, (thread) => {
      const [samples] = dimensions(resourceAt(site.emitter, handle, thread), 0).slice(3);
      const at = 2 * numberOf(site, index, thread)!;
      return [at, at + 1].map((axis) => (SAMPLE_PATTERNS[samples!]?.[axis] ?? 0) / 16);
    })
  ),
};
