// A typed buffer or a texture moves whole elements only. So reading some lanes reads them all, and
// writing some reads the others first.

import { isTexture, type ResourceKind } from "../../../dxil/resources/handle_type.ts";
import type { Builder } from "../../../edit/builder.ts";
import { integerOf, isZero, poison, zero } from "../../../ir/constants.ts";
import { memberCount, scalarBits, scalarOf, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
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
    const args = [handle, index, element];
    const target = isTexture(site.resource.kind) ? "texture" : "typedbuffer";
    build.intrinsic(`llvm.dx.resource.store.${target}`, build.context.void, args);
  },
};

function laneCount(type: Type): number {
  return memberCount(type) || 1;
}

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

function loadElement({ build, handle, index, resource }: AccessSite): Value {
  if (isTexture(resource.kind)) {
    const args = [handle, index, build.i32(0), zero(offsetType(build, index, resource.kind))];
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
