// Filtering, by the rules of Direct3D. A position in texels has the precision of a float.

import type { Bytes } from "../../../support/bytes.ts";
import { roundToEven } from "../arithmetic/floats.ts";
import { acrossEdges, CUBE_FACES, pointOnFace, stepOnFace } from "./cubes.ts";
import { dimensionsOf, mipSizes, Resource, texelIndex, type TexelResource } from "./resource.ts";

/** The bits of Direct3D's filter code. An anisotropic filter has all three. */
export const Filter = { linearMip: 0x1, linearMag: 0x4, linearMin: 0x10 } as const;

/** What the bits of the filter code above the seventh say to do with the texels. */
const REDUCTIONS = [undefined, undefined, Math.min, Math.max];

/** By their codes, which start at 1. Each gives a texel, or one out of bounds for the border. */
const ADDRESS_MODES: readonly ((texel: number, size: number) => number)[] = [
  (texel, size) => modulo(texel, size),
  (texel, size) => Math.min(modulo(texel, 2 * size), modulo(-texel - 1, 2 * size)),
  (texel, size) => Math.max(0, Math.min(texel, size - 1)),
  (texel) => texel,
  (texel, size) => Math.min(texel < 0 ? -texel - 1 : texel, size - 1),
];

function modulo(value: number, size: number): number {
  return (value % size + size) % size;
}

/** A sampler's settings, with Direct3D's codes. */
export interface SamplerState {
  readonly filter: number;
  readonly address: readonly number[];
  readonly bias: number;
  readonly comparison: number;
  readonly border: number;
  readonly minLevel: number;
  readonly maxLevel: number;
}

export class Sampler extends Resource {
  constructor(name: Bytes, readonly state: SamplerState) {
    super(name, { kind: "Sampler" }, new Uint8Array());
  }
}

/** Where to look in a texture. */
export interface Lookup {
  readonly texture: TexelResource;
  readonly sampler: SamplerState;
  /** From 0 to 1 across the texture, or a cube's direction, and then an array's layer. */
  readonly coordinates: readonly number[];
  /** In texels. */
  readonly offsets: readonly number[];
  /** What to compare each texel with. */
  readonly reference?: number;
}

/** The level of detail for these changes of the coordinates from one thread to the next. */
export function levelOfDetail(
  { texture, coordinates }: Lookup,
  gradients: readonly number[][],
): number {
  const { view: { kind }, shape } = texture;
  const sizes = shape.sizes.slice(0, dimensionsOf(kind));
  const lengths = gradients
    .map((steps) => kind.includes("Cube") ? stepOnFace(coordinates, steps) : steps)
    .map((steps) => Math.hypot(...sizes.map((size, at) => size * steps[at])));
  return Math.log2(Math.max(...lengths));
}

/** A level with the sampler's bias and bounds. It may still lie beyond the texture's mips. */
export function samplerLevel(sampler: SamplerState, level: number, least = -Infinity): number {
  return Math.max(Math.min(level + sampler.bias || 0, sampler.maxLevel), sampler.minLevel, least);
}

export function mipLevel({ shape }: TexelResource, level: number): number {
  return Math.max(0, Math.min(level, shape.mips - 1));
}

/** The four filtered channels at a level from {@link samplerLevel}. */
export function sample(lookup: Lookup, level: number): number[] {
  const { filter } = lookup.sampler;
  const isLinear = (filter & (level > 0 ? Filter.linearMin : Filter.linearMag)) !== 0;
  const taps = neighbours(mipLevel(lookup.texture, level) + 0.5, (filter & Filter.linearMip) !== 0)
    .flatMap(([mip, share]) =>
      share === 0 ? [] : footprint(lookup, mip, isLinear)
        .map(({ texel, weight }) => ({ texel, weight: weight * share }))
    ).filter(({ weight }) => weight > 0);
  const reduce = REDUCTIONS[filter >> 7];
  // A filtered comparison is of the first channel only.
  return (lookup.reference === undefined ? [0, 1, 2, 3] : [0, 0, 0, 0]).map((channel) => {
    const values = taps.map(({ texel }) => texelValue(lookup, texel, channel));
    if (reduce) return reduce(...values);
    return values.reduce((sum, value, index) => sum + value * taps[index].weight, -0);
  });
}

/** The four texels that a linear filter would mix, in the order of a gather. -1 is the border. */
export function gatheredTexels(lookup: Lookup): number[] {
  const { texture, sampler } = lookup;
  const taps = footprint(lookup, Math.round(mipLevel(texture, sampler.minLevel)), true);
  return [2, 3, 1, 0].map((corner) => taps[corner].texel);
}

/** A channel of a texel or of the border, or how it compares. */
export function texelValue(lookup: Lookup, texel: number, channel: number): number {
  const { texture, sampler: { border, comparison }, reference } = lookup;
  const isWhite = border === 2 || border === 4;
  const value = texel < 0
    ? Number(isWhite || (border > 0 && channel === 3))
    : texture.channel(texel, channel);
  if (reference === undefined) return value;
  // One less than the code has a bit each for less, equal and greater.
  const relation = reference < value ? 1 : reference === value ? 2 : reference > value ? 4 : 5;
  return Number((comparison - 1 & relation) === relation);
}

/** The cells around a position, with their weights. Cell `n` has its centre at `n + 0.5`. */
function neighbours(position: number, isLinear: boolean): [cell: number, weight: number][] {
  if (!isLinear) return [[Math.floor(position), 1]];
  const first = Math.floor(position - 0.5);
  const weight = position - 0.5 - first;
  return [[first, 1 - weight], [first + 1, weight]];
}

/** One of the texels that a filter mixes. */
interface Tap {
  readonly texel: number;
  readonly weight: number;
}

/** A coordinate halfway between two layers takes the even one. */
function nearestLayer(coordinate: number, count: number): number {
  return Math.max(0, Math.min(roundToEven(coordinate || 0), count - 1));
}

/** The first axis changes fastest. */
function footprint(lookup: Lookup, level: number, isLinear: boolean): Tap[] {
  const { texture, sampler, coordinates, offsets } = lookup;
  const { view: { kind }, shape } = texture;
  if (kind.includes("Cube")) return cubeFootprint(lookup, level, isLinear);
  let taps = [{ place: [] as number[], weight: 1 }];
  mipSizes(kind, shape, level).forEach((size, axis) => {
    const coordinate = Math.max(-(2 ** 24), Math.min(coordinates[axis] || 0, 2 ** 24));
    const cells = axis < dimensionsOf(kind)
      ? neighbours(Math.fround(coordinate * size) + (offsets[axis] ?? 0), isLinear)
        .map(([cell, weight]) => [ADDRESS_MODES[sampler.address[axis] - 1](cell, size), weight])
      : [[nearestLayer(coordinate, size), 1]];
    taps = cells.flatMap(([cell, share]) =>
      taps.map(({ place, weight }) => ({ place: [...place, cell], weight: weight * share }))
    );
  });
  return taps.map(({ place, weight }) => ({ texel: texelIndex(texture, level, place), weight }));
}

/** A cube has no use for address modes, as each edge leads to another face. */
function cubeFootprint({ texture, coordinates }: Lookup, level: number, isLinear: boolean): Tap[] {
  const [size, , layers] = mipSizes(texture.view.kind, texture.shape, level);
  const firstLayer = CUBE_FACES * nearestLayer(coordinates[3], layers / CUBE_FACES);
  const { face, point } = pointOnFace(coordinates);
  const [columns, rows] = point.map((part) =>
    isLinear
      ? neighbours(Math.fround(part * size), true)
      : [[Math.min(Math.floor(part * size), size - 1), 1]]
  );
  return rows.flatMap(([row, share]) =>
    columns.map(([column, weight]) => {
      const [x, y, layer] = acrossEdges(face, [column, row], size);
      const texel = texelIndex(texture, level, [x, y, firstLayer + layer]);
      return { texel, weight: weight * share };
    })
  );
}
