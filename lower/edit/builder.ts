// Makes instructions as LLVM's passes do, since that shows in their output: an operation whose
// operands are all constants folds, a cast to the same type vanishes, and nothing else simplifies.

import type { Bytes } from "../../support/bytes.ts";
import type { BasicBlock } from "../ir/block.ts";
import { Constant, type ConstantInt, constantInt, poison } from "../ir/constants.ts";
import type { Context } from "../ir/context.ts";
import * as fold from "../ir/arithmetic/fold.ts";
import type { IrFunction } from "../ir/globals.ts";
import {
  Alloca,
  Binary,
  Branch,
  Call,
  Cast,
  Compare,
  ExtractElement,
  ExtractValue,
  GetElementPtr,
  InsertElement,
  InsertValue,
  type Instruction,
  Load,
  Phi,
  Return,
  Select,
  ShuffleVector,
  Store,
  Switch,
  type SwitchCase,
  Unary,
  Unreachable,
} from "../ir/instructions.ts";
import { declareIntrinsic } from "../ir/intrinsics/declarations.ts";
import type { MetadataNode } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";
import type { BinaryOpcode, CastOpcode, FloatPredicate, IntegerPredicate } from "../ir/opcodes.ts";
import { scalarBits, scalarOf, type Type } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";

/** Inserts instructions at one place. A number given as a lane index becomes an `i64`. */
export class Builder {
  readonly module: Module;
  readonly context: Context;
  /** Given to each new instruction. */
  debugLocation: MetadataNode | undefined;
  /** Whether new instructions go before the debug records of `position`. */
  aheadOfRecords = false;

  /** @param position New instructions go before it, or at the block's end without it. */
  constructor(readonly block: BasicBlock, readonly position?: Instruction) {
    this.module = block.parent!.parent!;
    this.context = this.module.context;
    this.debugLocation = position?.debugLocation;
  }

  static before(instruction: Instruction): Builder {
    return new Builder(instruction.parent!, instruction);
  }

  /** Inserts an instruction as it is, and names it. */
  insert<Kind extends Instruction>(instruction: Kind, name: Bytes = "", flags = 0): Kind {
    if (name !== "" && instruction.type !== this.context.void) instruction.name = name;
    this.block.insert(instruction, this.position, this.aheadOfRecords);
    instruction.flags |= flags;
    instruction.debugLocation ??= this.debugLocation;
    instruction.sourceOffset = this.position?.sourceOffset ?? -1;
    return instruction;
  }

  i1(value: boolean): ConstantInt {
    return constantInt(this.context.i1, value ? 1 : 0);
  }

  i8(value: number): ConstantInt {
    return constantInt(this.context.i8, value);
  }

  i32(value: number | bigint): ConstantInt {
    return constantInt(this.context.i32, value);
  }

  i64(value: number | bigint): ConstantInt {
    return constantInt(this.context.i64, value);
  }

  binary(opcode: BinaryOpcode, left: Value, right: Value, name?: Bytes, flags?: number): Value {
    const folded = left instanceof Constant && right instanceof Constant &&
      fold.foldBinary(opcode, left, right, flags);
    return folded || this.insert(new Binary(opcode, left, right), name, flags);
  }

  fneg(value: Value, name?: Bytes, flags?: number): Value {
    const folded = value instanceof Constant && fold.foldNegation(value);
    return folded || this.insert(new Unary("fneg", value), name, flags);
  }

  freeze(value: Value, name?: Bytes): Instruction {
    return this.insert(new Unary("freeze", value), name);
  }

  cast(opcode: CastOpcode, value: Value, to: Type, name?: Bytes, flags?: number): Value {
    if (value.type === to) return value;
    const folded = value instanceof Constant && fold.foldCast(opcode, value, to);
    return folded || this.insert(new Cast(opcode, value, to), name, flags);
  }

  /** Truncates or extends an integer, whichever reaches the type. */
  resize(value: Value, to: Type, extension: "zext" | "sext", name?: Bytes): Value {
    const narrows = scalarBits(to) < scalarBits(value.type);
    return this.cast(narrows ? "trunc" : extension, value, to, name);
  }

  /** An `fcmp` for floats, and an `icmp` for anything else. */
  compare(
    predicate: IntegerPredicate | FloatPredicate,
    left: Value,
    right: Value,
    name?: Bytes,
  ): Value {
    const opcode = scalarOf(left.type).kind === "float" ? "fcmp" : "icmp";
    const folded = left instanceof Constant && right instanceof Constant &&
      fold.foldCompare(opcode, predicate, left, right);
    return folded || this.insert(new Compare(opcode, predicate, left, right), name);
  }

  select(condition: Value, ifTrue: Value, ifFalse: Value, name?: Bytes): Value {
    const folded = condition instanceof Constant && ifTrue instanceof Constant &&
      ifFalse instanceof Constant && fold.foldSelect(condition, ifTrue, ifFalse);
    return folded ||
      this.insert(new Select(condition, ifTrue, ifFalse), name);
  }

  phi(type: Type, name?: Bytes): Phi {
    return this.insert(new Phi(type), name);
  }

  extractElement(vector: Value, lane: Value | number, name?: Bytes): Value {
    const index = typeof lane === "number" ? this.i64(lane) : lane;
    const folded = vector instanceof Constant && index instanceof Constant &&
      fold.foldExtractElement(vector, index);
    return folded ||
      this.insert(new ExtractElement(vector, index), name);
  }

  insertElement(vector: Value, element: Value, lane: Value | number, name?: Bytes): Value {
    const index = typeof lane === "number" ? this.i64(lane) : lane;
    const folded = vector instanceof Constant && element instanceof Constant &&
      index instanceof Constant && fold.foldInsertElement(vector, element, index);
    return folded ||
      this.insert(new InsertElement(vector, element, index), name);
  }

  shuffle(left: Value, right: Value, mask: readonly number[], name?: Bytes): Value {
    const folded = left instanceof Constant && right instanceof Constant &&
      fold.foldShuffle(left, right, mask);
    return folded || this.insert(new ShuffleVector(left, right, mask), name);
  }

  /** A vector with `value` in every lane, as `<name>.splatinsert` and `<name>.splat`. */
  splat(length: number, value: Value, name: Bytes = ""): Value {
    const empty = poison(this.context.vector(value.type, length));
    const seeded = this.insertElement(empty, value, 0, `${name}.splatinsert`);
    return this.shuffle(seeded, empty, new Array<number>(length).fill(0), `${name}.splat`);
  }

  extractValue(aggregate: Value, indices: readonly number[], name?: Bytes): Value {
    const folded = aggregate instanceof Constant && fold.foldExtractValue(aggregate, indices);
    return folded || this.insert(new ExtractValue(aggregate, indices), name);
  }

  insertValue(aggregate: Value, member: Value, indices: readonly number[], name?: Bytes): Value {
    const folded = aggregate instanceof Constant && member instanceof Constant &&
      fold.foldInsertValue(aggregate, member, indices);
    return folded || this.insert(new InsertValue(aggregate, member, indices), name);
  }

  gep(sourceType: Type, pointer: Value, indices: readonly Value[], name?: Bytes, flags = 0): Value {
    if (pointer instanceof Constant && indices.every((index) => index instanceof Constant)) {
      return fold.foldAddress({ sourceType, flags }, pointer, indices);
    }
    return this.insert(new GetElementPtr(sourceType, pointer, indices), name, flags);
  }

  alloca(
    type: Type,
    name?: Bytes,
    align: number = this.module.layout.preferredAlign(type),
  ): Alloca {
    const { allocaAddressSpace } = this.module.layout;
    return this.insert(new Alloca(type, this.i32(1), align, allocaAddressSpace), name);
  }

  load(
    type: Type,
    pointer: Value,
    name?: Bytes,
    align: number = this.module.layout.abiAlign(type),
  ): Load {
    return this.insert(new Load(type, pointer, align), name);
  }

  store(
    value: Value,
    pointer: Value,
    align: number = this.module.layout.abiAlign(value.type),
  ): Store {
    return this.insert(new Store(value, pointer, align));
  }

  call(callee: IrFunction, args: readonly Value[], name?: Bytes): Call {
    return this.insert(new Call(callee.valueType, callee, args), name);
  }

  branch(target: BasicBlock): Branch {
    return this.insert(new Branch(target));
  }

  branchIf(condition: Value, ifTrue: BasicBlock, ifFalse: BasicBlock): Branch {
    return this.insert(new Branch(ifTrue, ifFalse, condition));
  }

  switch(value: Value, otherwise: BasicBlock, cases: readonly SwitchCase[] = []): Switch {
    const instruction = new Switch(value, otherwise);
    for (const { value, block } of cases) instruction.addCase(value, block);
    return this.insert(instruction);
  }

  return(value?: Value): Return {
    return this.insert(new Return(this.context, value));
  }

  unreachable(): Unreachable {
    return this.insert(new Unreachable(this.context));
  }

  /** Calls an intrinsic, such as "llvm.fabs". The overload follows from the types. */
  intrinsic(intrinsic: string, result: Type, args: readonly Value[], name?: Bytes): Call {
    const type = this.context.function(result, args.map((arg) => arg.type));
    return this.call(declareIntrinsic(this.module, intrinsic, type), args, name);
  }
}
