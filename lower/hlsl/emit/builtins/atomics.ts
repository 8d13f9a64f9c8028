// The `Interlocked…` functions. Their last argument, if any, points to where the old value goes.

import { AtomicRmw, CompareExchange, RELAXED } from "../../../ir/instructions.ts";
import type { AtomicOperation } from "../../../ir/opcodes.ts";
import { scalarBits } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import type { Emitter } from "../emitter.ts";

/** For signed and for unsigned integers. Clang calls an intrinsic for the operations that are not here. */
const OPERATIONS: Readonly<Record<string, readonly [AtomicOperation, AtomicOperation]>> = {
  min: ["min", "umin"],
  max: ["max", "umax"],
  and: ["and", "and"],
  xor: ["xor", "xor"],
  exchange: ["xchg", "xchg"],
};

function asInteger({ build, unit }: Emitter, value: Value): Value {
  return build.cast("bitcast", value, unit.context.integer(scalarBits(value.type)));
}

export function atomic(
  emitter: Emitter,
  { params }: Func,
  [pointer, given, original]: readonly Value[],
  name: string,
): void {
  const { build } = emitter;
  const { class: kind, bits } = elementOf(params[0].type)!;
  const value = asInteger(emitter, given);
  const operation = OPERATIONS[name]?.[Number(kind === "unsigned")];
  const old = operation
    ? build.insert(new AtomicRmw(operation, pointer, value, RELAXED, bits / 8))
    : emitter.intrinsic(
      `dx.interlocked.${name}`,
      value.type,
      [pointer, value],
      `hlsl.interlocked.${name}`,
    );
  if (original) build.store(build.cast("bitcast", old, given.type), original);
}

export function compareExchange(
  emitter: Emitter,
  _: Func,
  [pointer, expected, given, original]: readonly Value[],
): void {
  const { build } = emitter;
  const [before, after] = [expected, given].map((value) => asInteger(emitter, value));
  const align = scalarBits(after.type) / 8;
  const pair = build.insert(
    new CompareExchange([pointer, before, after], RELAXED, "monotonic", align),
  );
  if (!original) return;
  build.store(build.cast("bitcast", build.extractValue(pair, [0]), given.type), original);
}
