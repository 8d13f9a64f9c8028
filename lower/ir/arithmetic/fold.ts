// Operations on constants of any shape, for the builder and the parser. Each function returns
// undefined when the result is no constant, so that an instruction is needed.

import {
  CompositeConstant,
  type Constant,
  ConstantAggregate,
  constantAggregate,
  ConstantExpression,
  constantExpression,
  ConstantFloat,
  constantFloatBits,
  ConstantInt,
  constantInt,
  elementOf,
  type ExpressionForm,
  integerOf,
  isZero,
  Poison,
  poison,
  splat,
  Undef,
  undef,
  zero,
} from "../constants.ts";
import {
  foldScalarBinary,
  foldScalarCast,
  foldScalarCompare,
  foldScalarNegation,
} from "./fold_scalar.ts";
import { addressType, shuffledType } from "../instructions.ts";
import type { BinaryOpcode, CastOpcode, FloatPredicate, IntegerPredicate } from "../opcodes.ts";
import {
  isScalable,
  memberCount,
  memberType,
  scalarBits,
  scalarOf,
  shapedLike,
  type Type,
  type VectorType,
} from "../types.ts";
import type { Value } from "../value.ts";

/** The casts that a constant expression can be. */
const EXPRESSION_CASTS: ReadonlySet<CastOpcode> = new Set(
  ["trunc", "ptrtoint", "inttoptr", "bitcast", "addrspacecast"],
);

/** Builds an aggregate from what `member` gives for each index, unless it gives nothing for one. */
function assemble(
  type: Type,
  member: (index: number) => Constant | undefined,
): Constant | undefined {
  const members: Constant[] = [];
  const count = isScalable(type) ? 1 : memberCount(type);
  for (let index = 0; index < count; index++) {
    const constant = member(index);
    if (!constant) return undefined;
    members.push(constant);
  }
  return constantAggregate(type, members);
}

/** Applies a scalar operation to scalars, or lane by lane to vectors. */
function byLane(
  type: Type,
  operands: readonly Constant[],
  fold: (...lanes: Constant[]) => Constant | undefined,
): Constant | undefined {
  if (type.kind !== "vector") return fold(...operands);
  return assemble(type, (index) => {
    const lanes = operands.map((operand) =>
      operand instanceof ConstantExpression && !type.scalable
        ? foldExtractElement(operand, constantInt(type.context.i32, index))
        : elementOf(operand, index)
    );
    return lanes.every((lane) => lane !== undefined) ? fold(...lanes) : undefined;
  });
}

export function foldBinary(
  opcode: BinaryOpcode,
  left: Constant,
  right: Constant,
  flags = 0,
): Constant | undefined {
  const isExpressible = opcode === "add" || opcode === "sub" || opcode === "xor";
  if (isExpressible && isZero(right)) return left;
  if (isExpressible && opcode !== "sub" && isZero(left)) return right;
  const folded = left.type.kind === "vector"
    ? byLane(left.type, [left, right], (a, b) => foldBinary(opcode, a, b))
    : foldScalarBinary(opcode, left, right);
  if (folded || !isExpressible) return folded;
  if (opcode !== "xor" && left.type === left.type.context.i1) return foldBinary("xor", left, right);
  if (opcode !== "sub" && left instanceof ConstantInt) return foldBinary(opcode, right, left);
  if (opcode !== "sub" && left instanceof ConstantExpression && left.opcode === opcode) {
    const [first, second] = left.operands as Constant[];
    const rest = second instanceof ConstantInt && foldScalarBinary(opcode, second, right);
    if (rest) return foldBinary(opcode, first, rest);
  }
  return constantExpression(left.type, { opcode, flags }, [left, right]);
}

export function foldNegation(value: Constant): Constant | undefined {
  return byLane(value.type, [value], foldScalarNegation);
}

export function foldCast(opcode: CastOpcode, value: Constant, to: Type): Constant | undefined {
  if (value.type === to) return value;
  if (value instanceof Poison) return poison(to);
  if (value instanceof Undef) return /^([sz]ext|[su]itofp)$/.test(opcode) ? zero(to) : undef(to);
  if (isZero(value) && opcode !== "addrspacecast") return zero(to);
  if (opcode === "bitcast" && isAllOnes(value) && to.kind !== "x86_amx") return allOnes(to);
  if (to.kind === "vector" && (value instanceof ConstantInt || value instanceof ConstantFloat)) {
    return foldCast(opcode, splat(to.context.vector(value.type, 1), value), to);
  }
  const direct = value instanceof ConstantExpression && mergedCast(value, opcode, to);
  if (direct) return foldCast(direct, value.operand(0) as Constant, to);
  let folded: Constant | undefined;
  if (to.kind !== "vector") folded = foldScalarCast(opcode, value, to);
  else if (memberCount(to) === memberCount(value.type)) {
    folded = byLane(to, [value], (lane) => foldCast(opcode, lane, to.element));
  }
  if (folded || !EXPRESSION_CASTS.has(opcode)) return folded;
  return constantExpression(to, { opcode }, [value]);
}

/** The one cast that does the work of two. A pointer is taken to have at most 64 bits. */
function mergedCast(first: ConstantExpression, second: CastOpcode, to: Type): CastOpcode | false {
  const from = first.operand(0).type;
  switch (`${first.opcode} ${second}`) {
    case "bitcast bitcast":
    case "addrspacecast addrspacecast":
    case "trunc trunc":
      return second;
    case "ptrtoint trunc":
      return "ptrtoint";
    case "ptrtoint inttoptr":
      return from === to && scalarBits(first.type) === 64 && "bitcast";
    case "inttoptr ptrtoint":
      return from === to && scalarBits(from) <= 64 && "bitcast";
    default:
      return false;
  }
}

function allOnes(type: Type): Constant {
  if (type.kind === "vector") return splat(type, allOnes(type.element));
  if (type.kind !== "float") return constantInt(type, -1);
  return constantFloatBits(type, BigInt.asUintN(type.bits, -1n));
}

function isAllOnes(value: Constant): boolean {
  if (value instanceof ConstantAggregate) return value.elements.every(isAllOnes);
  const isNumber = value instanceof ConstantInt || value instanceof ConstantFloat;
  return isNumber && value === allOnes(value.type);
}

export function foldCompare(
  opcode: "icmp" | "fcmp",
  predicate: IntegerPredicate | FloatPredicate,
  left: Constant,
  right: Constant,
): Constant | undefined {
  const type = shapedLike(left.type, left.type.context.i1);
  return byLane(type, [left, right], (a, b) => foldScalarCompare(opcode, predicate, a, b));
}

export function foldSelect(
  condition: Constant,
  ifTrue: Constant,
  ifFalse: Constant,
): Constant | undefined {
  if (condition instanceof Poison) return poison(ifTrue.type);
  if (condition instanceof Undef) return ifTrue instanceof Undef ? ifTrue : ifFalse;
  if (isZero(condition)) return ifFalse;
  if (condition === constantInt(condition.type, 1) || ifTrue === ifFalse) return ifTrue;
  if (condition.type.kind !== "vector") {
    const other = ifTrue instanceof Undef ? ifFalse : ifFalse instanceof Undef ? ifTrue : undefined;
    // An expression may be poison, which is more than `undef` allows.
    return other instanceof CompositeConstant || other instanceof Poison ? undefined : other;
  }
  return byLane(ifTrue.type, [condition, ifTrue, ifFalse], foldSelect);
}

export function foldExtractElement(vector: Constant, index: Constant): Constant | undefined {
  const element = scalarOf(vector.type);
  if (vector instanceof Poison || index instanceof Undef) return poison(element);
  if (vector instanceof Undef) return undef(element);
  const lane = integerOf(index);
  if (lane !== undefined && lane >= memberCount(vector.type) && !isScalable(vector.type)) {
    return poison(element);
  }
  const known = lane !== undefined &&
    (vector instanceof ConstantExpression ? laneOf(vector, index) : elementOf(vector, lane));
  return known || constantExpression(element, { opcode: "extractelement" }, [vector, index]);
}

/** One lane of a vector of addresses, or of an insertion at a known place. */
function laneOf({ form, operands }: ConstantExpression, index: Constant): Constant | undefined {
  const pick = (operand: Value): Constant =>
    operand.type.kind === "vector"
      ? foldExtractElement(operand as Constant, index)!
      : operand as Constant;
  if (form.opcode === "getelementptr") {
    return foldAddress(form, pick(operands[0]), operands.slice(1).map(pick));
  }
  const place = form.opcode === "insertelement" ? integerOf(operands[2]) : undefined;
  return place === undefined ? undefined : pick(operands[place === integerOf(index) ? 1 : 0]);
}

export function foldInsertElement(
  vector: Constant,
  element: Constant,
  index: Constant,
): Constant | undefined {
  const { type } = vector;
  if (index instanceof Undef) return poison(type);
  if (isZero(vector) && isZero(element)) return vector;
  const lane = integerOf(index);
  if (lane === undefined || isScalable(type)) {
    return constantExpression(type, { opcode: "insertelement" }, [vector, element, index]);
  }
  if (lane >= memberCount(type)) return poison(type);
  const laneAt = (at: number): Constant | undefined =>
    foldExtractElement(vector, constantInt(type.context.i32, at));
  return assemble(type, (at) => at === lane ? element : laneAt(at));
}

export function foldShuffle(
  left: Constant,
  right: Constant,
  mask: readonly number[],
): Constant | undefined {
  const type = shuffledType(left, mask.length);
  if (mask.every((lane) => lane < 0)) return poison(type);
  const length = memberCount(left.type);
  const laneAt = (at: number): Constant | undefined =>
    foldExtractElement(at < length ? left : right, constantInt(type.context.i32, at % length));
  if (type.scalable) return scalableShuffle(left, right, type);
  return assemble(type, (at) => mask[at] < 0 ? undef(type.element) : laneAt(mask[at]));
}

/** Every lane takes lane 0. LLVM sees a splat in that only when it is the old idiom for one. */
function scalableShuffle(left: Constant, right: Constant, type: VectorType): Constant {
  const { context } = type;
  if (isZero(left) || left instanceof Undef) return splat(type, elementOf(left, 0)!);
  if (left instanceof ConstantExpression && left.opcode === "insertelement") {
    const [base, lane, index] = left.operands as Constant[];
    const isNumber = lane instanceof ConstantInt || lane instanceof ConstantFloat;
    const isIdiom = isNumber
      ? base instanceof Undef && right instanceof Undef
      : base === poison(type) && right === base && index.type === context.i64;
    if (isZero(index) && (isIdiom || isZero(lane))) return splat(type, lane);
  }
  const mask = zero(shapedLike(type, context.i32));
  return constantExpression(type, { opcode: "shufflevector" }, [left, right, mask]);
}

export function foldExtractValue(
  aggregate: Constant,
  indices: readonly number[],
): Constant | undefined {
  let member: Constant | undefined = aggregate;
  for (const index of indices) member &&= elementOf(member, index);
  return member;
}

export function foldInsertValue(
  aggregate: Constant,
  member: Constant,
  indices: readonly number[],
): Constant | undefined {
  if (indices.length === 0) return member;
  return assemble(aggregate.type, (at) => {
    const old = elementOf(aggregate, at);
    return old && at === indices[0] ? foldInsertValue(old, member, indices.slice(1)) : old;
  });
}

/** A constant `getelementptr`. */
export function foldAddress(
  form: Omit<ExpressionForm, "opcode">,
  pointer: Constant,
  indices: readonly Constant[],
): Constant {
  const type = addressType(pointer, indices);
  if (indices.length === 0) return pointer;
  if (pointer instanceof Undef) return pointer instanceof Poison ? poison(type) : undef(type);
  if (!form.inRange && indices.every((index) => isZero(index) || index instanceof Undef)) {
    return type === pointer.type ? pointer : splat(type, pointer);
  }
  const uniform = type.kind === "vector" ? laneIndices(type, form.sourceType!, indices) : indices;
  return constantExpression(type, { ...form, opcode: "getelementptr" }, [pointer, ...uniform]);
}

/** The indices of a vector of addresses: a scalar for each field, and a vector for each element. */
function laneIndices(shape: Type, sourceType: Type, indices: readonly Constant[]): Constant[] {
  let outer: Type | undefined;
  return indices.map((index) => {
    const isVector = index.type.kind === "vector";
    if (outer?.kind === "struct") {
      const field = isVector ? elementOf(index, 0)! : index;
      outer = outer.fields[integerOf(field)!];
      return field;
    }
    outer = outer ? memberType(outer, 0) : sourceType;
    return isVector ? index : splat(shapedLike(shape, index.type), index);
  });
}
