// A typed buffer or a texture moves whole elements only. So reading some lanes reads them all, and
// writing some reads the others first.

import { isTexture, type ResourceKind } from "../../../dxil/resources/handle_type.ts";
import type { Builder } from "../../../edit/builder.ts";
import { integerOf, isZero, poison, undef, zero } from "../../../ir/constants.ts";
import { laneCount, scalarBits, scalarOf, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { callOp } from "../direct_ops.ts";
import { add, divide, inBytes, variesBy } from "./offsets.ts";
import type { AccessSite, Transfers } from "./access_site.ts";

export const TYPED_BUFFER: Transfers = {
  load(site, type): Value {
    const { build } = site;
    const first = firstLane(site, type);
    const element = loadElement(site);
    if (type === element.type && isZero(first)) return element;
    let result: Value = poison(type);
    for (let lane = 0; lane < laneCount(type); lane++) {
      const scalar = laneOf(build, element, add(build, first, build.i32(lane)));
      result = withLane(build, result, scalar, build.i32(lane));
    }
    return result;
  },

  store(site, value): void {
    const { build, handle, index, resource: { contained } } = site;
    const first = firstLane(site, value.type);
    let element = value;
    if (value.type !== contained) {
      const count = laneCount(value.type);
      element = count === laneCount(contained!) ? poison(contained!) : loadElement(site);
      for (let lane = 0; lane < count; lane++) {
        const scalar = laneOf(build, value, build.i32(lane));
        element = withLane(build, element, scalar, add(build, first, build.i32(lane)));
      }
    }
    if (site.resource.sampleCount !== undefined) return storeSample(site, element);
    const args = [handle, index, element];
    const target = isTexture(site.resource.kind) ? "texture" : "typedbuffer";
    build.intrinsic(`llvm.dx.resource.store.${target}`, build.context.void, args);
  },
};

/** The lane of the element at which an access of this type starts. */
function firstLane({ build, resource: { contained }, terms }: AccessSite, type: Type): Value {
  const bytes = scalarBits(contained!) / 8;
  const misfit = "an access to a typed buffer must take whole lanes of one element";
  if (bytes < 1 || scalarBits(type) !== 8 * bytes) throw new Refusal(misfit);
  if (!variesBy(terms, bytes)) return build.binary("udiv", inBytes(build, terms), build.i32(bytes));
  const { units, remainder } = divide(build, terms, bytes);
  if (remainder % bytes !== 0) throw new Refusal(misfit);
  const first = add(build, units, build.i32(remainder / bytes));
  if ((integerOf(first) ?? 0) + laneCount(type) > laneCount(contained!)) throw new Refusal(misfit);
  return first;
}

/** The coordinates, and the level or the sample. A sample's number may follow the coordinates. */
function texelPlace({ build, index, resource: { kind } }: AccessSite): [Value, Value] {
  const count = kind.endsWith("Array") ? 3 : 2;
  if (!kind.includes("MS") || laneCount(index.type) <= count) return [index, build.i32(0)];
  const coordinates = build.shuffle(index, poison(index.type), [0, 1, 2].slice(0, count));
  return [coordinates, build.extractElement(index, count)];
}

/** LLVM has no intrinsic for this. */
function storeSample(site: AccessSite, texel: Value): void {
  const { build, handle } = site;
  const [position, sample] = texelPlace(site);
  const coordinates = [0, 1, 2].map((lane) =>
    lane < laneCount(position.type) ? build.extractElement(position, lane) : undef(sample.type)
  );
  // A store must write every lane.
  const values = [0, 1, 2, 3].map((lane) =>
    laneOf(build, texel, build.i32(lane % laneCount(texel.type)))
  );
  const args = [handle, ...coordinates, ...values, build.i8(0xF), sample];
  callOp(build, "TextureStoreSample", args, scalarOf(texel.type));
}

function loadElement(site: AccessSite): Value {
  const { build, handle, index, resource } = site;
  if (isTexture(resource.kind)) {
    const [position, level] = texelPlace(site);
    const args = [handle, position, level, zero(offsetType(build, position, resource.kind))];
    return build.intrinsic("llvm.dx.resource.load.level", resource.contained!, args);
  }
  const result = build.context.struct([resource.contained!, build.context.i1]);
  const pair = build.intrinsic("llvm.dx.resource.load.typedbuffer", result, [handle, index]);
  return build.extractValue(pair, [0]);
}

/** A texture has an offset for each coordinate but the layer of an array. */
function offsetType({ context }: Builder, coordinates: Value, kind: ResourceKind): Type {
  const count = laneCount(coordinates.type) - Number(kind.endsWith("Array"));
  return count > 1 ? context.vector(context.i32, count) : context.i32;
}

function laneOf(build: Builder, value: Value, lane: Value): Value {
  return value.type.kind === "vector" ? build.extractElement(value, lane) : value;
}

/** The scalar may be an integer where the lanes are floats, or the other way round. */
function withLane(build: Builder, value: Value, scalar: Value, lane: Value): Value {
  const fitted = build.cast("bitcast", scalar, scalarOf(value.type));
  return value.type.kind === "vector" ? build.insertElement(value, fitted, lane) : fitted;
}
