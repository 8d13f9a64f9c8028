// Expansions that combine lanes: reductions, products and matrices, which are stored by column.

import type { Builder } from "../../../edit/builder.ts";
import { ConstantFloat, integerOf, poison, zero } from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import type { Call } from "../../../ir/instructions.ts";
import { memberCount, scalarBits, scalarOf } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import type { Expansion, Expansions } from "./expansion.ts";

export const VECTORS: Expansions = {
  "llvm.matrix.multiply": multiplyMatrices,
  "llvm.matrix.transpose": transpose,
  "llvm.vector.reduce.add": sumIntegers,
  "llvm.vector.reduce.fadd": sumFloats,
  "llvm.dx.all": truthOfLanes("and"),
  "llvm.dx.any": truthOfLanes("or"),
  "llvm.dx.cross": cross,
  "llvm.dx.fdot": (build, { args: [a, b] }) => floatDot(build, a, b),
  "llvm.dx.normalize": normalize,
  "llvm.dx.sdot": integerDot("llvm.dx.imad"),
  "llvm.dx.udot": integerDot("llvm.dx.umad"),
};

function laneNumbers({ type }: Value): number[] {
  return Array.from({ length: memberCount(type) }, (_, lane) => lane);
}

/** @param first Stands in for lane 0. */
function reduce(
  build: Builder,
  opcode: "add" | "fadd" | "and" | "or",
  vector: Value,
  first: Value = build.extractElement(vector, 0),
): Value {
  return laneNumbers(vector).slice(1).reduce(
    (result, lane) => build.binary(opcode, result, build.extractElement(vector, lane)),
    first,
  );
}

function sumIntegers(build: Builder, { type, args: [vector] }: Call): Value | undefined {
  return type.kind === "integer" ? reduce(build, "add", vector) : undefined;
}

function sumFloats(
  build: Builder,
  { type, flags, args: [start, vector] }: Call,
  { release }: PassContext,
): Value | undefined {
  if (type.kind !== "float") return undefined;
  const first = build.extractElement(vector, 0);
  // A start of +0.0 turns a sum of negative zeros positive.
  const addsNothing = start instanceof ConstantFloat && start.value === 0 &&
    (start.bits === 0n ? (flags & Flag.nsz) !== 0 : !release.addsNegativeZeroStart);
  return reduce(build, "fadd", vector, addsNothing ? first : build.binary("fadd", first, start));
}

function truthOfLanes(opcode: "and" | "or"): Expansion {
  return (build, { args: [x] }) => {
    if (scalarBits(x.type) === 0) return undefined;
    const truth = build.compare(scalarOf(x.type).kind === "float" ? "une" : "ne", x, zero(x.type));
    return x.type.kind === "vector" ? reduce(build, opcode, truth) : truth;
  };
}

function cross(build: Builder, call: Call, { errors }: PassContext): Value {
  if (memberCount(call.type) !== 3) errors.fatal("return vector must have exactly 3 elements");
  const [x, y] = ["x", "y"].map((name, index) =>
    laneNumbers(call).map((lane) => build.extractElement(call.operand(index), lane, name + lane))
  );
  return [[1, 2], [2, 0], [0, 1]]
    .map(([i, j]) => {
      const forward = build.binary("fmul", x[i], y[j]);
      return build.binary("fsub", forward, build.binary("fmul", x[j], y[i]), call.name);
    })
    .reduce((vector, value, lane) => build.insertElement(vector, value, lane), poison(call.type));
}

/** Whether one of the ops Dot2, Dot3 and Dot4 takes this many lanes. */
function hasDotOp(lanes: number): boolean {
  return lanes >= 2 && lanes <= 4;
}

function dotOp(build: Builder, a: readonly Value[], b: readonly Value[], name?: string): Value {
  return build.intrinsic(`llvm.dx.dot${a.length}`, a[0].type, [...a, ...b], name);
}

/** A sum of products as one multiplication and then a multiply-add for each other pair. */
function multiplyAdds(build: Builder, a: readonly Value[], b: readonly Value[]): Value {
  const { type } = a[0];
  const isFloat = type.kind === "float";
  const multiplyAdd = isFloat ? "llvm.fmuladd" : "llvm.dx.imad";
  let sum = build.binary(isFloat ? "fmul" : "mul", a[0], b[0]);
  for (let at = 1; at < a.length; at++) {
    sum = build.intrinsic(multiplyAdd, type, [a[at], b[at], sum]);
  }
  return sum;
}

function floatDot(build: Builder, left: Value, right: Value): Value {
  const [a, b] = [left, right].map((vector) =>
    laneNumbers(vector).map((lane) => build.extractElement(vector, build.i32(lane)))
  );
  return hasDotOp(a.length) ? dotOp(build, a, b, "dot") : multiplyAdds(build, a, b);
}

function integerDot(multiplyAdd: string): Expansion {
  return (build, { type, args }) => {
    const pairAt = (lane: number): Value[] => args.map((x) => build.extractElement(x, lane));
    const [a, b] = pairAt(0);
    return laneNumbers(args[0]).slice(1).reduce(
      (sum, lane) => build.intrinsic(multiplyAdd, type, [...pairAt(lane), sum], "dx.mad"),
      build.binary("mul", a, b),
    );
  };
}

function normalize(build: Builder, { type, args: [x] }: Call, { errors }: PassContext): Value {
  const isScalar = type.kind !== "vector";
  if (isScalar && x instanceof ConstantFloat && x.value === 0) {
    errors.fatal("Invalid input scalar: length is zero");
  }
  if (isScalar) {
    // `x / x` is the length of the result: 1, or NaN where there is no direction.
    const length = build.binary("fdiv", x, x);
    const isNegative = build.compare("olt", x, zero(type));
    return build.select(isNegative, build.fneg(length), length);
  }
  const scale = build.intrinsic("llvm.dx.rsqrt", type.element, [floatDot(build, x, x)], "dx.rsqrt");
  return build.binary("fmul", x, build.splat(type.length, scale));
}

function multiplyMatrices(build: Builder, call: Call, { errors }: PassContext): Value | undefined {
  const { type, args } = call;
  const [rows = 0, inner = 0, columns = 0] = args.slice(2).map(integerOf);
  const element = scalarOf(type);
  const fits = ({ type }: Value, lanes: number): boolean =>
    memberCount(type) === lanes && scalarOf(type) === element && scalarBits(type) > 0;
  const [left, right] = args;
  if (!fits(left, rows * inner) || !fits(right, inner * columns) || !fits(call, rows * columns)) {
    errors.refuse(call, "the matrices do not have the stated shape and one element type");
    return undefined;
  }
  const [a, b] = [left, right].map((matrix) =>
    laneNumbers(matrix).map((lane) => build.extractElement(matrix, lane))
  );
  const usesDot = element.kind === "float" && element.bits <= 32 && hasDotOp(inner);
  return laneNumbers(call).reduce<Value>((product, lane) => {
    const row = Array.from({ length: inner }, (_, at) => a[at * rows + lane % rows]);
    const start = Math.floor(lane / rows) * inner;
    const entry = (usesDot ? dotOp : multiplyAdds)(build, row, b.slice(start, start + inner));
    return build.insertElement(product, entry, lane);
  }, poison(type));
}

function transpose(build: Builder, call: Call, { errors }: PassContext): Value | undefined {
  const [rows = 0, columns = 0] = call.args.slice(1).map(integerOf);
  if (memberCount(call.type) !== rows * columns) {
    errors.refuse(call, "the matrix does not have the stated shape");
    return undefined;
  }
  const mask = laneNumbers(call).map((at) => at % columns * rows + Math.floor(at / columns));
  return build.shuffle(call.operand(0), poison(call.type), mask);
}
