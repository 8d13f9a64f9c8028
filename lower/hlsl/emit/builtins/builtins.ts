// The library functions that become instructions where they are called.

import { constantFloat, constantInt, poison, zero } from "../../../ir/constants.ts";
import type { BinaryOpcode } from "../../../ir/opcodes.ts";
import { shapedLike } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { elementOf, laneCount } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import { type ScalarType, UINT } from "../../typed/types.ts";
import type { Emitter } from "../emitter.ts";
import { binary, convert, gather } from "../expressions/arithmetic.ts";
import { statedAlign } from "../ir_types.ts";
import { atomic, compareExchange } from "./atomics.ts";
import { callOp } from "./dxil_ops.ts";
import { readGroupWave } from "./group_waves.ts";
import { dot, onStoredLanes, product, transpose } from "./matrices.ts";

/** An `out` argument is a pointer. Gives undefined for no result. */
type Special = (
  emitter: Emitter,
  func: Func,
  args: readonly Value[],
  operation: string,
) => Value | void;

const elementOfCall = ({ params }: Func): ScalarType | undefined =>
  params[0] && elementOf(params[0].type);

const SPECIALS: Readonly<Record<string, Special>> = {
  product,
  transpose,
  scale: (emitter, { result }, [a, b]) => binary(emitter, "*", result.type, a, b),
  dot: (emitter, { params }, args) => dot(emitter, params[0].type, args),
  abs(emitter, func, [x]) {
    return elementOfCall(func)!.class === "float"
      ? emitter.intrinsic("fabs", x.type, [x], "elt.abs")
      : emitter.intrinsic("abs", x.type, [x, emitter.build.i1(false)], "elt.abs");
  },
  sign(emitter, func, [x]) {
    const { build, types } = emitter;
    const type = types.value(func.result.type);
    if (elementOfCall(func)!.class !== "unsigned") {
      return emitter.intrinsic("dx.sign", type, [x], "hlsl.sign");
    }
    return build.select(
      build.compare("eq", x, zero(x.type)),
      zero(type),
      constantInt(type, 1),
      "hlsl.sign",
    );
  },
  mad(emitter, func, args) {
    const [intrinsic, name = intrinsic] = {
      float: ["fmuladd", "hlsl.fmad"],
      signed: ["dx.imad"],
      unsigned: ["dx.umad"],
      bool: [],
    }[elementOfCall(func)!.class];
    return emitter.intrinsic(intrinsic, args[0].type, args, name);
  },
  /** DXC and Clang's optimizer both square by a product, and shaders rely on that for a negative base. */
  power: (emitter, { result }, [x, y]) =>
    !emitter.unit.options.followsClang && y === constantFloat(y.type, 2)
      ? binary(emitter, "*", result.type, x, x)
      : emitter.intrinsic("pow", x.type, [x, y]),
  /** LLVM refuses to lower the intrinsic for a scalar that turns out to be 0. */
  normalize: (emitter, { result: { type } }, [x]) =>
    type.kind === "scalar" && !emitter.unit.options.followsClang
      ? binary(emitter, "/", type, x, emitter.intrinsic("fabs", x.type, [x]))
      : emitter.intrinsic("dx.normalize", x.type, [x], "hlsl.normalize"),
  reciprocal: (emitter, _, [x]) =>
    emitter.fast(emitter.build.binary("fdiv", constantFloat(x.type, 1), x, "hlsl.rcp")),
  logic: (emitter, { result }, args, operation) =>
    onStoredLanes(
      emitter,
      result.type,
      args,
      ([a, b]) => emitter.build.binary(operation as BinaryOpcode, a, b, `hlsl.${operation}`),
    ),
  select: (emitter, _, [test, a, b]) =>
    emitter.fast(emitter.build.select(test, a, b, "hlsl.select")),
  selectObject({ build, types }, { result: { type } }, [test, ...objects]) {
    const [a, b] = objects.map((pointer, at) =>
      build.load(types.memory(type), pointer, at ? "false_val" : "true_val", statedAlign(type))
    );
    return build.select(test, a, b, "hlsl.select");
  },
  countBits: (emitter, func, [x]) =>
    convert(
      emitter,
      emitter.intrinsic("ctpop", x.type, [x], "elt.ctpop"),
      elementOfCall(func)!,
      UINT,
    ),
  clip(emitter, _, [x]) {
    const { context } = emitter.unit;
    const below = emitter.fast(emitter.build.compare("olt", x, zero(x.type)));
    const any = x.type.kind === "vector" ? emitter.intrinsic("dx.any", context.i1, [below]) : below;
    emitter.intrinsic("dx.discard", context.void, [any]);
  },
  bitCast: ({ build, types }, { result }, [x]) =>
    build.cast("bitcast", x, types.value(result.type)),
  dotAdd: (emitter, _, [a, b, sum], operation) =>
    emitter.intrinsic(operation, sum.type, [sum, a, b], operation.replace("dx", "hlsl")),
  op: (emitter, _, args, operation) => void callOp(emitter, operation, undefined, args),
  groupWave: (emitter, _func, _args, part) => readGroupWave(emitter, part),
  splitDouble(emitter, { params }, [value, ...pointers]) {
    const half = emitter.types.value(params[1].type);
    const pair = emitter.intrinsic("dx.splitdouble", emitter.unit.context.struct([half, half]), [
      value,
    ], "hlsl.splitdouble");
    const halves = pointers.map((_, index) => emitter.build.extractValue(pair, [index]));
    pointers.forEach((pointer, index) => emitter.build.store(halves[index], pointer));
  },
  ballot(emitter, { result }, args) {
    const { context } = emitter.unit;
    const words = emitter.intrinsic(
      "dx.wave.ballot",
      context.struct(new Array(4).fill(context.i32)),
      args,
    );
    return gather(emitter, result.type, (index) => emitter.build.extractValue(words, [index]));
  },
  addWithCarry(emitter, { result }, args) {
    const { build, unit: { context } } = emitter;
    const isPair = laneCount(result.type) === 2;
    const [lowA, highA, lowB, highB] = ["LowA", "HighA", "LowB", "HighB"].map((name, at) => {
      const [whole, lane] = [args[at >> 1], at % 2];
      return isPair
        ? build.extractElement(whole, lane, name)
        : build.shuffle(whole, poison(whole.type), [lane, lane + 2], name);
    });
    const pairType = context.struct([lowA.type, shapedLike(lowA.type, context.i1)]);
    const pair = emitter.intrinsic("uadd.with.overflow", pairType, [lowA, lowB]);
    const [carry, low] = [build.extractValue(pair, [1]), build.extractValue(pair, [0])];
    const wide = build.cast("zext", carry, lowA.type, "CarryZExt");
    const sum = build.binary("add", highA, highB, "HighSum");
    const high = build.binary("add", sum, wide, "HighSumPlusCarry");
    if (!isPair) return build.shuffle(low, high, [0, 2, 1, 3], "hlsl.AddUint64");
    const first = build.insertElement(poison(args[0].type), low, 0, "hlsl.AddUint64.upto0");
    return build.insertElement(first, high, 1, "hlsl.AddUint64");
  },
  atomic,
  compareExchange,
};

export function emitBuiltin(
  emitter: Emitter,
  func: Func,
  args: readonly Value[],
): Value | undefined {
  const lowering = func.lowering!;
  if ("special" in lowering) {
    return SPECIALS[lowering.special](emitter, func, args, lowering.operation!) ?? undefined;
  }
  const kind = elementOfCall(func)?.class;
  const intrinsic = (kind === "signed" || kind === "unsigned" ? lowering[kind] : undefined) ??
    lowering.intrinsic;
  return emitter.intrinsic(intrinsic, emitter.types.value(func.result.type), args, lowering.name);
}
