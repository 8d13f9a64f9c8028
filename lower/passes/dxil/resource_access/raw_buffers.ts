// Structured and byte-address buffers. Any scalars can be moved, but at most four at a time.

import { BUFFER_OP_LANES } from "../../../dxil/ops/op_types.ts";
import type { Builder } from "../../../edit/builder.ts";
import { poison } from "../../../ir/constants.ts";
import { memberCount, scalarOf, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { add, inBytes } from "./offsets.ts";
import type { AccessSite, Transfers } from "./access_site.ts";

export const RAW_BUFFER: Transfers = {
  load(site, type): Value {
    const { build } = site;
    const parts = inParts(site, type, (lanes, offset) => {
      const part = lanes ? build.context.vector(scalarOf(type), lanes.length) : type;
      const result = build.context.struct([part, build.context.i1]);
      const args = placeOperands(site, offset);
      const pair = build.intrinsic("llvm.dx.resource.load.rawbuffer", result, args);
      return build.extractValue(pair, [0]);
    });
    return concatenate(build, parts);
  },

  store(site, value): void {
    const { build } = site;
    inParts(site, value.type, (lanes, offset) => {
      const part = lanes ? build.shuffle(value, poison(value.type), lanes) : value;
      const args = [...placeOperands(site, offset), part];
      return build.intrinsic("llvm.dx.resource.store.rawbuffer", build.context.void, args);
    });
  },
};

/** The handle and the two coordinates. Only a structured buffer has a use for the second. */
function placeOperands(
  { build, release, handle, resource, index }: AccessSite,
  offset: Value,
): Value[] {
  if (resource.kind === "StructuredBuffer") return [handle, index, offset];
  const unused = release.byteBufferOffsetIsPoison ? poison(offset.type) : build.i32(0);
  return [handle, add(build, index, offset), unused];
}

function lanesFrom(first: number, length: number): number[] {
  return Array.from({ length }, (_, step) => first + step);
}

/** @param move Gets no lanes when one access can take the whole value. */
function inParts(
  { build, terms }: AccessSite,
  type: Type,
  move: (lanes: number[] | undefined, offset: Value) => Value,
): Value[] {
  let offset = inBytes(build, terms);
  const count = memberCount(type);
  if (count <= BUFFER_OP_LANES) return [move(undefined, offset)];
  const stride = build.i32(BUFFER_OP_LANES * build.module.layout.storeSize(scalarOf(type)));
  const parts: Value[] = [];
  for (let first = 0; first < count; first += BUFFER_OP_LANES) {
    if (first > 0) offset = add(build, offset, stride);
    parts.push(move(lanesFrom(first, Math.min(BUFFER_OP_LANES, count - first)), offset));
  }
  return parts;
}

/** Joins neighbours, round after round. Only the last part may be shorter than the others. */
function concatenate(build: Builder, parts: readonly Value[]): Value {
  if (parts.length === 1) return parts[0];
  const joined = lanesFrom(0, Math.ceil(parts.length / 2)).map((pair) => {
    const [left, right] = parts.slice(2 * pair, 2 * pair + 2);
    if (!right) return left;
    const [wide, narrow] = [left, right].map(({ type }) => memberCount(type));
    const padding = lanesFrom(0, wide).map((lane) => lane < narrow ? lane : -1);
    const padded = narrow < wide ? build.shuffle(right, poison(right.type), padding) : right;
    return build.shuffle(left, padded, lanesFrom(0, wide + narrow));
  });
  return concatenate(build, joined);
}
