// Typed buffers, textures, and raw buffers before DXIL 1.3 move nothing wider than 32 bits. So each
// 64-bit lane travels as two words, the low one first, and one access carries at most two such lanes.

import { BUFFER_OP_LANES } from "../../../dxil/ops/op_types.ts";
import { isRawAccess } from "../../../dxil/resources/buffer_call.ts";
import type { Builder } from "../../../edit/builder.ts";
import { constantInt, poison, Undef } from "../../../ir/constants.ts";
import { type Call, ExtractValue } from "../../../ir/instructions.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import {
  isScalable,
  laneCount,
  memberCount,
  memberType,
  scalarBits,
  scalarOf,
  shapedLike,
  type Type,
} from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import type { Expansions } from "./expansion.ts";

export const WIDE_BUFFERS: Expansions = {
  "llvm.dx.resource.load.level": loadTexel,
  "llvm.dx.resource.load.rawbuffer": load,
  "llvm.dx.resource.load.typedbuffer": load,
  "llvm.dx.resource.store.rawbuffer": store,
  "llvm.dx.resource.store.texture": store,
  "llvm.dx.resource.store.typedbuffer": store,
};

const WORD_BYTES = 4;

/** The words of each access that moves `type`. Undefined when the call needs no expansion. */
function accessesFor(call: Call, type: Type, context: PassContext): number[][] | undefined {
  if (scalarBits(type) !== 64 || isScalable(type)) return undefined;
  if (isRawAccess(call) && isAtLeast(context.target.dxilVersion, 1, 3)) return undefined;
  const words = 2 * laneCount(type);
  if (!isRawAccess(call) && words > BUFFER_OP_LANES) {
    context.errors.refuse(call, "an element of a typed buffer holds at most two 64-bit values");
    return undefined;
  }
  return Array.from({ length: Math.ceil(words / BUFFER_OP_LANES) }, (_, access) => {
    const first = access * BUFFER_OP_LANES;
    return Array.from({ length: Math.min(words - first, BUFFER_OP_LANES) }, (_, at) => first + at);
  });
}

/** The call's handle and coordinates, moved on to one of its words. */
function placeOperands(build: Builder, call: Call, word: number): Value[] {
  const address = call.args.slice(0, isRawAccess(call) ? 3 : 2);
  if (!isRawAccess(call)) return address;
  const [{ type }, , offset] = address;
  const holdsBytes = type.kind === "target" && type.types[0] === build.context.i8;
  const moved = holdsBytes || offset instanceof Undef ? 1 : 2;
  // LLVM adds even 0 to the offset.
  if (word === 0 && moved === 1) return address;
  return address.with(moved, build.binary("add", address[moved], build.i32(word * WORD_BYTES)));
}

function laneIndex(build: Builder, lane: number, { release }: PassContext): Value {
  return release.indexesWideBufferLanesWithI64 ? build.i64(lane) : build.i32(lane);
}

function load(build: Builder, call: Call, context: PassContext): Value | undefined {
  const type = memberType(call.type, 0)!;
  const accesses = accessesFor(call, type, context);
  if (!accesses) return undefined;
  const { i1, i32 } = build.context;
  let data: Value = poison(type);
  const loads = accesses.map((words) => {
    const result = build.context.struct([build.context.vector(i32, words.length), i1]);
    const part = build.intrinsic(call.intrinsic!, result, placeOperands(build, call, words[0]));
    const vector = build.extractValue(part, [0]);
    const read = words.map((_, at) => build.extractElement(vector, laneIndex(build, at, context)));
    for (let at = 0; at < words.length; at += 2) {
      const wide = join(build, read[at], read[at + 1], scalarOf(type));
      const lane = laneIndex(build, words[at] / 2, context);
      data = type.kind === "vector" ? build.insertElement(data, wide, lane) : wide;
    }
    return part;
  });
  return replaceFields(build, call, data, loads);
}

function loadTexel(build: Builder, call: Call, context: PassContext): Value | undefined {
  const { type } = call;
  const [words] = accessesFor(call, type, context) ?? [];
  if (!words) return undefined;
  const texel = build.intrinsic(
    call.intrinsic!,
    build.context.vector(build.context.i32, words.length),
    call.args,
  );
  const read = words.map((word) => build.extractElement(texel, word));
  const laneAt = (lane: number): Value =>
    join(build, read[2 * lane], read[2 * lane + 1], scalarOf(type));
  if (type.kind !== "vector") return laneAt(0);
  return Array.from({ length: type.length }, (_, lane) => laneAt(lane))
    .reduce((vector, value, lane) => build.insertElement(vector, value, lane), poison(type));
}

/** Hands the data and the status to those who extract them, and returns the pair for the rest. */
function replaceFields(build: Builder, call: Call, data: Value, loads: readonly Call[]): Value {
  let status: Value | undefined;
  const field = (index: number): Value => {
    if (index === 0) return data;
    return status ??= loads.map((part) => build.extractValue(part, [1]))
      .reduce((all, one) => build.binary("and", all, one));
  };
  for (const user of call.users()) {
    if (user instanceof ExtractValue) user.replaceWith(field(user.indices[0]));
  }
  const pair: Value = poison(call.type);
  if (!call.isUsed) return pair;
  return build.insertValue(build.insertValue(pair, data, [0]), field(1), [1]);
}

function join(build: Builder, low: Value, high: Value, type: Type): Value {
  if (type.kind === "float") return build.intrinsic("llvm.dx.asdouble", type, [low, high]);
  const [lower, upper] = [low, high].map((word) => build.cast("zext", word, type));
  return build.binary("or", lower, build.binary("shl", upper, constantInt(type, 32)));
}

function store(build: Builder, call: Call, context: PassContext): Value | undefined {
  const data = call.operand(call.argumentCount - 1);
  const accesses = accessesFor(call, data.type, context);
  if (!accesses) return undefined;
  const all = interleave(build, split(build, data), context);
  for (const words of accesses) {
    const address = placeOperands(build, call, words[0]);
    const part = accesses.length > 1 ? build.shuffle(all, poison(all.type), words) : all;
    build.intrinsic(call.intrinsic!, call.type, [...address, part]);
  }
  return call;
}

/** The low words and the high words. */
function split(build: Builder, data: Value): Value[] {
  const type = shapedLike(data.type, build.context.i32);
  if (scalarOf(data.type).kind === "float") {
    const pair = build.intrinsic("llvm.dx.splitdouble", build.context.struct([type, type]), [data]);
    return [build.extractValue(pair, [0]), build.extractValue(pair, [1])];
  }
  const low = build.cast("trunc", data, type);
  return [low, build.cast("trunc", build.binary("lshr", data, constantInt(data.type, 32)), type)];
}

function interleave(build: Builder, [low, high]: Value[], context: PassContext): Value {
  const lanes = memberCount(low.type);
  if (lanes > 0) {
    const mask = Array.from({ length: 2 * lanes }, (_, at) => (at >> 1) + at % 2 * lanes);
    return build.shuffle(low, high, mask);
  }
  return [low, high].reduce(
    (pair, word, lane) => build.insertElement(pair, word, laneIndex(build, lane, context)),
    poison(build.context.vector(low.type, 2)),
  );
}
