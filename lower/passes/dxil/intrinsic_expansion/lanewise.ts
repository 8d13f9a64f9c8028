// Expansions that treat every lane alike, and so serve scalars and vectors with the same code.

import type { Builder } from "../../../edit/builder.ts";
import { isPowerOfTwo } from "../../../ir/arithmetic/integers.ts";
import { constantFloat, constantInt, zero } from "../../../ir/constants.ts";
import { FAST_MATH } from "../../../ir/flags.ts";
import { type Call, isInstruction } from "../../../ir/instructions.ts";
import { haveSameLanes } from "../../../ir/type_rules.ts";
import { scalarBits, scalarOf, shapedLike, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { Expansion, Expansions } from "./expansion.ts";

// LLVM starts from single precision here, whatever the type.
const LOG2_E = Math.fround(Math.LOG2E);
const LN_2 = Math.fround(Math.LN2);
const LOG10_2 = Math.fround(LN_2 / Math.fround(Math.LN10));

export const LANEWISE: Expansions = {
  "llvm.abs": abs,
  "llvm.atan2": withConstants(atan2),
  "llvm.exp": withConstants(exp),
  "llvm.fshl": funnelShift("left"),
  "llvm.fshr": funnelShift("right"),
  "llvm.log": logarithm(LN_2),
  "llvm.log10": logarithm(LOG10_2),
  "llvm.pow": power,
  "llvm.powi": power,
  "llvm.usub.sat": saturatingSubtract,
  "llvm.dx.degrees": scaledBy(180 / Math.PI),
  "llvm.dx.lerp": lerp,
  "llvm.dx.nclamp": clamp("llvm.maxnum", "llvm.minnum"),
  "llvm.dx.radians": scaledBy(Math.PI / 180),
  "llvm.dx.sclamp": clamp("llvm.smax", "llvm.smin"),
  "llvm.dx.sign": sign,
  "llvm.dx.step": withConstants(step),
  "llvm.dx.uclamp": clamp("llvm.umax", "llvm.umin"),
};

/** Leaves alone the floats wider than a double, which have neither constants here nor ops. */
function withConstants(expand: Expansion): Expansion {
  return (build, call, context) =>
    scalarBits(call.type) <= 64 ? expand(build, call, context) : undefined;
}

/** Calls an intrinsic of one operand in the manner of the call that is being expanded. */
function callLike(build: Builder, model: Call, intrinsic: string, x: Value, name: string): Call {
  const call = build.intrinsic(intrinsic, x.type, [x], name);
  call.tail = model.tail === "" || model.tail === "notail" ? "" : "tail";
  call.attributes = { ...model.attributes, params: model.attributes.params.slice(0, 1) };
  return call;
}

function abs(build: Builder, { type, args: [x] }: Call): Value {
  return build.intrinsic("llvm.smax", type, [x, build.binary("sub", zero(type), x)], "dx.max");
}

function atan2(build: Builder, call: Call): Value {
  const { type, args: [y, x] } = call;
  const fast = (value: Value): Value => {
    if (isInstruction(value)) value.flags |= call.flags & FAST_MATH;
    return value;
  };
  const angle = fast(
    callLike(build, call, "llvm.atan", fast(build.binary("fdiv", y, x)), "Elt.Atan"),
  );
  const above = fast(build.binary("fadd", angle, constantFloat(type, Math.PI)));
  const below = fast(build.binary("fsub", angle, constantFloat(type, Math.PI)));
  const isLeft = fast(build.compare("olt", x, zero(type)));
  const isOnAxis = fast(build.compare("oeq", x, zero(type)));
  const isUp = fast(build.compare("oge", y, zero(type)));
  const isDown = fast(build.compare("olt", y, zero(type)));
  const corrections = [
    [isLeft, isUp, above],
    [isLeft, isDown, below],
    [isOnAxis, isDown, constantFloat(type, -Math.PI / 2)],
    [isOnAxis, isUp, constantFloat(type, Math.PI / 2)],
  ];
  return corrections.reduce<Value>(
    (result, [across, along, value]) =>
      fast(build.select(build.binary("and", across, along), value, result)),
    angle,
  );
}

function exp(build: Builder, call: Call): Value {
  const exponent = build.binary("fmul", constantFloat(call.type, LOG2_E), call.operand(0));
  return callLike(build, call, "llvm.exp2", exponent, "dx.exp2");
}

function logarithm(ofTwo: number): Expansion {
  return withConstants((build, call) => {
    const binary = callLike(build, call, "llvm.log2", call.operand(0), "elt.log2");
    return build.binary("fmul", constantFloat(call.type, ofTwo), binary);
  });
}

function power(build: Builder, call: Call): Value | undefined {
  const { type, args: [base, given] } = call;
  if (given.type.kind === "vector" && !haveSameLanes(given.type, type)) return undefined;
  const exponent = given.type === type ? given : toFloat(build, given, type);
  const logarithm = build.intrinsic("llvm.log2", type, [base], "elt.log2");
  return callLike(build, call, "llvm.exp2", build.binary("fmul", logarithm, exponent), "elt.exp2");
}

/** `powi` may have one exponent for all lanes. */
function toFloat(build: Builder, integer: Value, type: Type): Value {
  const float = build.cast("sitofp", integer, shapedLike(integer.type, scalarOf(type)));
  return type.kind === "vector" && float.type !== type ? build.splat(type.length, float) : float;
}

/** The far operand moves in two steps, since a shift by the whole width would be poison. */
function funnelShift(direction: "left" | "right"): Expansion {
  return (build, { type, args: [high, low, amount] }) => {
    const bits = scalarBits(type);
    if (bits < 2 || !isPowerOfTwo(bits)) return undefined;
    const mask = constantInt(type, bits - 1);
    const one = constantInt(type, 1);
    const near = build.binary("and", amount, mask);
    const far = build.binary("and", build.binary("xor", amount, constantInt(type, -1)), mask);
    const upper = direction === "left"
      ? build.binary("shl", high, near)
      : build.binary("shl", build.binary("shl", high, one), far);
    const lower = direction === "left"
      ? build.binary("lshr", build.binary("lshr", low, one), far)
      : build.binary("lshr", low, near);
    return build.binary("or", upper, lower);
  };
}

function saturatingSubtract(build: Builder, { type, args: [a, b] }: Call): Value {
  const wraps = build.compare("ult", a, b, "usub.cmp");
  return build.select(wraps, zero(type), build.binary("sub", a, b, "usub.sub"), "usub.sat");
}

function scaledBy(factor: number): Expansion {
  return withConstants((build, { type, args: [x] }) =>
    build.binary("fmul", x, constantFloat(type, factor))
  );
}

function lerp(build: Builder, { args: [from, to, share] }: Call): Value {
  const travelled = build.binary("fmul", share, build.binary("fsub", to, from));
  return build.binary("fadd", from, travelled, "dx.lerp");
}

function clamp(max: string, min: string): Expansion {
  return (build, { type, args: [x, least, most] }) =>
    build.intrinsic(min, type, [build.intrinsic(max, type, [x, least], "dx.max"), most], "dx.min");
}

function sign(build: Builder, { type, args: [x] }: Call): Value | undefined {
  if (scalarBits(x.type) === 0) return undefined;
  const less = scalarOf(x.type).kind === "float" ? "olt" : "slt";
  const isPositive = build.compare(less, zero(x.type), x);
  const isNegative = build.compare(less, x, zero(x.type));
  const plus = build.cast("zext", isPositive, type);
  return build.binary("sub", plus, build.cast("zext", isNegative, type));
}

function step(build: Builder, { type, args: [edge, x] }: Call): Value {
  return build.select(build.compare("olt", x, edge), zero(type), constantFloat(type, 1));
}
