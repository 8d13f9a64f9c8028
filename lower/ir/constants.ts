// Constants are interned and canonical, so `===` compares them: an all-zero aggregate is always a
// ConstantZero, for one. Make them with the functions here and in fold.ts, never with `new`.

import type { Bytes } from "../../support/bytes.ts";
import { idsOf } from "./context.ts";
import type { Context } from "./context.ts";
import { floatFromBits, floatToBits, isNarrow } from "./arithmetic/floats.ts";
import type { CastOpcode } from "./opcodes.ts";
import { type FloatType, type IntegerType, memberCount, memberType, type Type } from "./types.ts";
import { type Use, User, type Value } from "./value.ts";

/** A value known before the program runs. Globals are constants too. */
export abstract class Constant extends User {
  /** Unique in the context, for building keys. */
  declare readonly id: number;

  constructor(type: Type, operands: readonly Value[] = []) {
    super(type, operands);
    this.id = type.context.nextId();
  }
}

/** A constant with no operands and no use list. */
abstract class PlainConstant extends Constant {
  static {
    this.prototype.tracksUses = false;
  }
}

/** A scalar integer. */
export class ConstantInt extends PlainConstant {
  declare type: IntegerType;

  /** @param value The bits, read as unsigned. */
  constructor(type: IntegerType, readonly value: bigint) {
    super(type);
  }

  get signed(): bigint {
    return BigInt.asIntN(this.type.bits, this.value);
  }
}

/** A scalar float. */
export class ConstantFloat extends PlainConstant {
  declare type: FloatType;

  constructor(type: FloatType, readonly bits: bigint) {
    super(type);
  }

  /** Undefined for the formats wider than a double. */
  get value(): number | undefined {
    const { format } = this.type;
    return isNarrow(format) ? floatFromBits(format, this.bits) : undefined;
  }
}

/** `null`, `none` or `zeroinitializer`. Never a scalar integer or float. */
export class ConstantZero extends PlainConstant {
  // Here and below, only so that the type checker can tell the classes apart.
  declare private readonly zero: never;
}

/** `undef`, or `poison`, which is the stronger kind of it. */
export class Undef extends PlainConstant {
  declare private readonly undef: never;
}

/** `poison`. */
export class Poison extends Undef {
  declare private readonly poison: never;
}

/** A constant made of other values. Changing an operand makes another constant. */
export abstract class CompositeConstant extends Constant {
  constructor(type: Type, operands: readonly Value[], private readonly key: string) {
    super(type, operands);
  }

  /** The same kind of constant over other operands. */
  abstract withOperands(operands: readonly Value[]): Constant;

  override replaceUse({ value: old }: Use, replacement: Value): void {
    const operands = this.operands.map((operand) => operand === old ? replacement : operand);
    this.replaceAllUsesWith(this.withOperands(operands));
    this.destroy();
  }

  /** Forgets an unused constant, so that it no longer counts as a user of its operands. */
  destroy(): void {
    this.dropOperands();
    poolOf(this.type).delete(this.key);
  }
}

/** An array, struct or vector. A scalable vector has one operand, which fills every lane. */
export class ConstantAggregate extends CompositeConstant {
  get elements(): Constant[] {
    return this.operands as Constant[];
  }

  withOperands(operands: readonly Value[]): Constant {
    return constantAggregate(this.type, operands as Constant[]);
  }
}

/** The operation of a constant expression. */
export type ExpressionOpcode =
  | CastOpcode
  | "add"
  | "sub"
  | "xor"
  | "getelementptr"
  | "extractelement"
  | "insertelement"
  | "shufflevector"
  | "blockaddress"
  | "dso_local_equivalent"
  | "no_cfi"
  | "ptrauth";

/** What a constant expression has beside its type and operands. */
export interface ExpressionForm {
  readonly opcode: ExpressionOpcode;
  readonly flags?: number;
  /** What a `getelementptr` indexes. */
  readonly sourceType?: Type;
  readonly inRange?: readonly [bigint, bigint];
}

/** An operation that could not be folded, as it involves an address. */
export class ConstantExpression extends CompositeConstant {
  constructor(type: Type, readonly form: ExpressionForm, operands: readonly Value[], key: string) {
    super(type, operands, key);
  }

  get opcode(): ExpressionOpcode {
    return this.form.opcode;
  }

  withOperands(operands: readonly Value[]): Constant {
    return constantExpression(this.type, this.form, operands);
  }
}

function poolOf(type: Type): Map<string | number | bigint, Constant> {
  return type.context.constants[type.id] ??= new Map();
}

function find<Kind extends Constant>(type: Type, key: string | number | bigint): Kind | undefined {
  return poolOf(type).get(key) as Kind | undefined;
}

function add<Kind extends Constant>(key: string | number | bigint, constant: Kind): Kind {
  poolOf(constant.type).set(key, constant);
  return constant;
}

/** An integer, wrapped to the type's width. For a vector type, that integer in every lane. */
export function constantInt(type: IntegerType, value: number | bigint): ConstantInt;
export function constantInt(type: Type, value: number | bigint): Constant;
export function constantInt(type: Type, value: number | bigint): Constant {
  if (type.kind === "vector") return splat(type, constantInt(type.element, value));
  if (type.kind !== "integer") throw new TypeError(`No integer constant of ${type.kind} type`);
  // Also kept under the value as asked for, which spares the common case any bigint arithmetic.
  const known = find(type, value);
  if (known) return known;
  const bits = BigInt.asUintN(type.bits, BigInt(value));
  return add(value, find(type, bits) ?? add(bits, new ConstantInt(type, bits)));
}

/** The float with exactly these bits. */
export function constantFloatBits(type: FloatType, bits: bigint): ConstantFloat {
  return find<ConstantFloat>(type, bits) ?? add(bits, new ConstantFloat(type, bits));
}

/** A number rounded to the type. For a vector type, that number in every lane. */
export function constantFloat(type: Type, value: number): Constant {
  if (type.kind === "vector") return splat(type, constantFloat(type.element, value));
  if (type.kind !== "float" || !isNarrow(type.format)) {
    throw new TypeError(`No float constant of ${type.kind} type`);
  }
  return constantFloatBits(type, floatToBits(type.format, value));
}

/** The all-zero value of any type. */
export function zero(type: Type): Constant {
  if (type.kind === "integer") return constantInt(type, 0);
  if (type.kind === "float") return constantFloatBits(type, 0n);
  return find(type, "zero") ?? add("zero", new ConstantZero(type));
}

export function undef(type: Type): Undef {
  return find<Undef>(type, "undef") ?? add("undef", new Undef(type));
}

export function poison(type: Type): Poison {
  return find<Poison>(type, "poison") ?? add("poison", new Poison(type));
}

/** An array, struct or vector of the given elements. */
export function constantAggregate(type: Type, elements: readonly Constant[]): Constant {
  if (elements.every(isZero)) return zero(type);
  if (elements.every((element) => element instanceof Poison)) return poison(type);
  if (elements.every((element) => element instanceof Undef && !(element instanceof Poison))) {
    return undef(type);
  }
  const key = idsOf(elements);
  return find(type, key) ?? add(key, new ConstantAggregate(type, elements, key));
}

/** A vector with one value in every lane. */
export function splat(type: Type, lane: Constant): Constant {
  const count = type.kind === "vector" && type.scalable ? 1 : memberCount(type);
  return constantAggregate(type, new Array<Constant>(count).fill(lane));
}

/** An `[N x i8]` of exactly these bytes. */
export function constantBytes(context: Context, bytes: Bytes): Constant {
  const elements = Array.from(bytes, (byte) => constantInt(context.i8, byte.charCodeAt(0)));
  return constantAggregate(context.array(context.i8, bytes.length), elements);
}

/** A constant expression exactly as given. The functions of fold.ts try to avoid making one. */
export function constantExpression(
  type: Type,
  form: ExpressionForm,
  operands: readonly Value[],
): Constant {
  const { opcode, flags = 0, sourceType, inRange } = form;
  // The block of a `blockaddress` has no id, so such an expression is not shared.
  const ids = operands.map((value) => value instanceof Constant ? value.id : type.context.nextId());
  const key = `${opcode} ${flags} ${sourceType?.id} ${inRange} ${ids}`;
  return find(type, key) ?? add(key, new ConstantExpression(type, form, operands, key));
}

/** Whether a value is a constant whose bits are all zero. */
export function isZero(value: Value): boolean {
  if (value instanceof ConstantInt) return value.value === 0n;
  return value instanceof ConstantFloat ? value.bits === 0n : value instanceof ConstantZero;
}

/** A scalar integer constant as an unsigned number, which is inexact above 2^53. */
export function integerOf(value: Value | undefined): number | undefined {
  return value instanceof ConstantInt ? Number(value.value) : undefined;
}

/** One lane, element or field. Undefined when out of range, or hidden in an expression. */
export function elementOf(constant: Constant, index: number): Constant | undefined {
  const { type } = constant;
  if (index >= memberCount(type)) return undefined;
  if (constant instanceof ConstantAggregate) {
    return constant.operand(type.kind === "vector" && type.scalable ? 0 : index) as Constant;
  }
  const member = memberType(type, index)!;
  if (constant instanceof ConstantZero) return zero(member);
  if (constant instanceof Poison) return poison(member);
  return constant instanceof Undef ? undef(member) : undefined;
}

/** The bytes of an `[N x i8]` of plain integers. */
export function bytesOf(constant: Constant): Bytes | undefined {
  const { type } = constant;
  if (type.kind !== "array" || type.element !== type.context.i8) return undefined;
  let bytes = "";
  for (let index = 0; index < type.length; index++) {
    const byte = integerOf(elementOf(constant, index));
    if (byte === undefined) return undefined;
    bytes += String.fromCharCode(byte);
  }
  return bytes;
}

/** Destroys the constants that use `value` but that nothing else in the module uses. */
export function removeDeadConstantUsers(value: Value): void {
  for (const user of value.users()) {
    if (!(user instanceof CompositeConstant)) continue;
    removeDeadConstantUsers(user);
    if (!user.isUsed && !user.type.context.valueMetadata.has(user)) user.destroy();
  }
}
