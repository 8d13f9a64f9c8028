// The kinds of instruction. Constructors work out the result type and trust their operands; the
// parser and the verifier do the checking.

import type { Bytes } from "../../support/bytes.ts";
import { type AttributeList, NO_ATTRIBUTES } from "./attributes.ts";
import type { BasicBlock } from "./block.ts";
import type { ConstantInt } from "./constants.ts";
import type { Context } from "./context.ts";
import { IrFunction } from "./globals.ts";
import { InstructionBase } from "./instruction_base.ts";
import type {
  AtomicOperation,
  BinaryOpcode,
  CastOpcode,
  FloatPredicate,
  IntegerPredicate,
  Ordering,
} from "./opcodes.ts";
import {
  aggregateMemberType,
  type FunctionType,
  type PointerType,
  scalarOf,
  shapedLike,
  type Type,
  type VectorType,
} from "./types.ts";
import { Value } from "./value.ts";

/** Any instruction. A `switch` on `opcode` narrows it, and is checked for completeness. */
export type Instruction =
  | Unary
  | Binary
  | Cast
  | Compare
  | Select
  | Alloca
  | Load
  | Store
  | AtomicRmw
  | CompareExchange
  | Fence
  | GetElementPtr
  | ExtractElement
  | InsertElement
  | ShuffleVector
  | ExtractValue
  | InsertValue
  | Phi
  | Branch
  | Switch
  | Return
  | Unreachable
  | Call
  | RareInstruction;

export function isInstruction(value: unknown): value is Instruction {
  return value instanceof InstructionBase;
}

export class Unary extends InstructionBase {
  declare readonly opcode: "fneg" | "freeze";

  constructor(opcode: "fneg" | "freeze", value: Value) {
    super(opcode, value.type, [value]);
  }
}

export class Binary extends InstructionBase {
  declare readonly opcode: BinaryOpcode;

  constructor(opcode: BinaryOpcode, left: Value, right: Value) {
    super(opcode, left.type, [left, right]);
  }
}

export class Cast extends InstructionBase {
  declare readonly opcode: CastOpcode;

  constructor(opcode: CastOpcode, value: Value, type: Type) {
    super(opcode, type, [value]);
  }
}

export class Compare extends InstructionBase {
  declare readonly opcode: "icmp" | "fcmp";

  constructor(
    opcode: "icmp" | "fcmp",
    readonly predicate: IntegerPredicate | FloatPredicate,
    left: Value,
    right: Value,
  ) {
    super(opcode, shapedLike(left.type, left.type.context.i1), [left, right]);
  }
}

export class Select extends InstructionBase {
  declare readonly opcode: "select";

  constructor(condition: Value, ifTrue: Value, ifFalse: Value) {
    super("select", ifTrue.type, [condition, ifTrue, ifFalse]);
  }

  get condition(): Value {
    return this.operand(0);
  }

  get ifTrue(): Value {
    return this.operand(1);
  }

  get ifFalse(): Value {
    return this.operand(2);
  }
}

/** The one operand is the element count, which is `i32 1` when the text has none. */
export class Alloca extends InstructionBase {
  declare readonly opcode: "alloca";
  declare type: PointerType;

  constructor(public allocatedType: Type, count: Value, public align: number, addressSpace = 0) {
    super("alloca", allocatedType.context.pointer(addressSpace), [count]);
  }
}

/** How an atomic instruction synchronizes. */
export interface Atomicity {
  readonly ordering: Ordering;
  /** The `syncscope`. Empty for the whole system. */
  readonly scope: Bytes;
}

/** An instruction that reads or writes through one pointer. */
export type MemoryAccess = Load | Store | AtomicRmw | CompareExchange;

export function isMemoryAccess(value: unknown): value is MemoryAccess {
  return value instanceof MemoryAccessBase;
}

abstract class MemoryAccessBase extends InstructionBase {
  atomicity: Atomicity | undefined = undefined;
  abstract align: number;

  /** Which operand the pointer is. */
  get pointerIndex(): number {
    return 0;
  }

  get pointer(): Value {
    return this.operand(this.pointerIndex);
  }
}

export class Load extends MemoryAccessBase {
  declare readonly opcode: "load";

  constructor(type: Type, pointer: Value, public align: number) {
    super("load", type, [pointer]);
  }
}

export class Store extends MemoryAccessBase {
  declare readonly opcode: "store";

  constructor(value: Value, pointer: Value, public align: number) {
    super("store", value.type.context.void, [value, pointer]);
  }

  get value(): Value {
    return this.operand(0);
  }

  override get pointerIndex(): number {
    return 1;
  }
}

export class AtomicRmw extends MemoryAccessBase {
  declare readonly opcode: "atomicrmw";

  constructor(
    readonly operation: AtomicOperation,
    pointer: Value,
    value: Value,
    atomicity: Atomicity,
    public align: number,
  ) {
    super("atomicrmw", value.type, [pointer, value]);
    this.atomicity = atomicity;
  }

  get value(): Value {
    return this.operand(1);
  }
}

export class CompareExchange extends MemoryAccessBase {
  declare readonly opcode: "cmpxchg";

  constructor(
    operands: readonly [pointer: Value, expected: Value, replacement: Value],
    atomicity: Atomicity,
    readonly failureOrdering: Ordering,
    public align: number,
  ) {
    const { type } = operands[1];
    super("cmpxchg", type.context.struct([type, type.context.i1]), operands);
    this.atomicity = atomicity;
  }
}

export class Fence extends InstructionBase {
  declare readonly opcode: "fence";

  constructor(voidType: Type, readonly atomicity: Atomicity) {
    super("fence", voidType, []);
  }
}

/** The type of an address: the base's, or a vector of it when any index is a vector. */
export function addressType(pointer: Value, indices: readonly Value[]): Type {
  const wide = indices.find((index) => index.type.kind === "vector");
  return wide && pointer.type.kind !== "vector"
    ? shapedLike(wide.type, pointer.type)
    : pointer.type;
}

export class GetElementPtr extends InstructionBase {
  declare readonly opcode: "getelementptr";

  constructor(public sourceType: Type, pointer: Value, indices: readonly Value[]) {
    super("getelementptr", addressType(pointer, indices), [pointer, ...indices]);
  }

  get pointer(): Value {
    return this.operand(0);
  }

  get indices(): Value[] {
    return this.operands.slice(1);
  }
}

export class ExtractElement extends InstructionBase {
  declare readonly opcode: "extractelement";

  constructor(vector: Value, index: Value) {
    super("extractelement", scalarOf(vector.type), [vector, index]);
  }
}

export class InsertElement extends InstructionBase {
  declare readonly opcode: "insertelement";

  constructor(vector: Value, element: Value, index: Value) {
    super("insertelement", vector.type, [vector, element, index]);
  }
}

/** The type of a shuffle of `vector` by a mask of this length. */
export function shuffledType(vector: Value, length: number): VectorType {
  const { context, element, scalable } = vector.type as VectorType;
  return context.vector(element, length, scalable);
}

export class ShuffleVector extends InstructionBase {
  declare readonly opcode: "shufflevector";

  /** @param mask The lane that each result lane takes, or -1 for poison. */
  constructor(left: Value, right: Value, readonly mask: readonly number[]) {
    super("shufflevector", shuffledType(left, mask.length), [left, right]);
  }
}

export class ExtractValue extends InstructionBase {
  declare readonly opcode: "extractvalue";

  constructor(aggregate: Value, readonly indices: readonly number[]) {
    super("extractvalue", aggregateMemberType(aggregate.type, indices)!, [aggregate]);
  }
}

export class InsertValue extends InstructionBase {
  declare readonly opcode: "insertvalue";

  constructor(aggregate: Value, member: Value, readonly indices: readonly number[]) {
    super("insertvalue", aggregate.type, [aggregate, member]);
  }
}

/** The operands are the incoming values. The blocks are not uses, so they are no predecessors. */
export class Phi extends InstructionBase {
  declare readonly opcode: "phi";
  readonly blocks: BasicBlock[] = [];

  constructor(type: Type) {
    super("phi", type, []);
  }

  addIncoming(value: Value, block: BasicBlock): void {
    this.appendOperand(value);
    this.blocks.push(block);
  }

  /** The value that comes along the edge from a block. */
  incomingFrom(block: BasicBlock): Value | undefined {
    return this.slots[this.blocks.indexOf(block)]?.value;
  }

  /** Drops the entries that pass a test, and keeps the order of the rest. */
  removeIncoming(shouldRemove: (block: BasicBlock, index: number) => boolean): void {
    const removed = this.blocks.map(shouldRemove);
    this.removeOperands((index) => removed[index]);
    let kept = 0;
    for (const [index, block] of this.blocks.entries()) {
      if (!removed[index]) this.blocks[kept++] = block;
    }
    this.blocks.length = kept;
  }
}

/** The operands are `[target]`, or `[condition, ifFalse, ifTrue]`, the order that LLVM links. */
export class Branch extends InstructionBase {
  declare readonly opcode: "br";

  constructor(target: BasicBlock);
  constructor(ifTrue: BasicBlock, ifFalse: BasicBlock, condition: Value);
  constructor(target: BasicBlock, ifFalse?: BasicBlock, condition?: Value) {
    super("br", target.type.context.void, ifFalse ? [condition!, ifFalse, target] : [target]);
  }

  get condition(): Value | undefined {
    return this.operandCount > 1 ? this.operand(0) : undefined;
  }

  /** As in the text: the true target first. */
  get targets(): BasicBlock[] {
    return (this.condition ? [this.operand(2), this.operand(1)] : this.operands) as BasicBlock[];
  }
}

/** The operands are the value, the default block, then each case's constant and block. */
export class Switch extends InstructionBase {
  declare readonly opcode: "switch";

  constructor(value: Value, otherwise: BasicBlock) {
    super("switch", value.type.context.void, [value, otherwise]);
  }

  addCase(value: ConstantInt, block: BasicBlock): void {
    this.appendOperand(value);
    this.appendOperand(block);
  }

  get value(): Value {
    return this.operand(0);
  }

  get otherwise(): BasicBlock {
    return this.operand(1) as BasicBlock;
  }

  /** A copy of the cases. */
  get cases(): SwitchCase[] {
    return Array.from({ length: this.operandCount / 2 - 1 }, (_, index) => ({
      value: this.operand(2 * index + 2) as ConstantInt,
      block: this.operand(2 * index + 3) as BasicBlock,
    }));
  }

  /** Drops the cases that pass a test. The phis of their blocks are left to the caller. */
  removeCases(shouldRemove: (entry: SwitchCase) => boolean): void {
    const removed = this.cases.map(shouldRemove);
    this.removeOperands((index) => index >= 2 && removed[(index >> 1) - 1]);
  }
}

export interface SwitchCase {
  readonly value: ConstantInt;
  readonly block: BasicBlock;
}

export class Return extends InstructionBase {
  declare readonly opcode: "ret";

  constructor(context: Context, value?: Value) {
    super("ret", context.void, value ? [value] : []);
  }

  get value(): Value | undefined {
    return this.slots[0]?.value;
  }
}

export class Unreachable extends InstructionBase {
  declare readonly opcode: "unreachable";

  constructor(context: Context) {
    super("unreachable", context.void, []);
  }
}

type RareOpcode =
  | "indirectbr"
  | "va_arg"
  | "resume"
  | "landingpad"
  | "catchswitch"
  | "catchpad"
  | "catchret"
  | "cleanuppad"
  | "cleanupret";

/** The kinds that no shader has. Their operands are in the order of the text. */
export class RareInstruction extends InstructionBase {
  declare readonly opcode: RareOpcode;

  constructor(opcode: RareOpcode, type: Type, operands: readonly Value[]) {
    super(opcode, type, operands);
  }
}

/** A tagged list of extra operands, such as `"convergencectrl"(token %t)`. */
export interface Bundle {
  readonly tag: Bytes;
  readonly inputs: readonly Value[];
}

/** What few calls have. */
export interface CallOptions {
  readonly opcode?: "call" | "invoke" | "callbr";
  readonly bundles?: readonly Bundle[];
  /** Where an `invoke` or a `callbr` may go on, in the order of the text. */
  readonly targets?: readonly BasicBlock[];
}

const NO_BUNDLES: readonly never[] = [];

/** The operands are the arguments, the bundles' inputs, any target blocks, and last the callee. */
export class Call extends InstructionBase {
  declare readonly opcode: "call" | "invoke" | "callbr";
  attributes: AttributeList = NO_ATTRIBUTES;
  tail: "" | "tail" | "musttail" | "notail" = "";
  /** As LLVM prints it. Empty for the C convention. */
  callingConvention = "";
  readonly argumentCount: number;
  readonly #bundleShapes: readonly { tag: Bytes; count: number }[];

  constructor(
    public functionType: FunctionType,
    callee: Value,
    args: readonly Value[],
    { opcode = "call", bundles = NO_BUNDLES, targets = NO_BUNDLES }: CallOptions = {},
  ) {
    const operands = args.slice();
    for (const { inputs } of bundles) for (const input of inputs) operands.push(input);
    for (const target of targets) operands.push(target);
    operands.push(callee);
    super(opcode, functionType.result, operands);
    this.argumentCount = args.length;
    this.#bundleShapes = bundles.length > 0
      ? bundles.map(({ tag, inputs }) => ({ tag, count: inputs.length }))
      : NO_BUNDLES;
  }

  get callee(): Value {
    return this.operand(this.operandCount - 1);
  }

  /** The callee, when the call is direct and of the function's own type. */
  get calledFunction(): IrFunction | undefined {
    const { callee } = this;
    const direct = callee instanceof IrFunction && callee.valueType === this.functionType;
    return direct ? callee : undefined;
  }

  /** The called intrinsic's name without its overload suffix, such as "llvm.sin". */
  get intrinsic(): string | undefined {
    return this.calledFunction?.intrinsic;
  }

  /** A copy of the arguments. Argument `i` is operand `i`. */
  get args(): Value[] {
    const args = this.operands;
    args.length = this.argumentCount;
    return args;
  }

  get bundles(): Bundle[] {
    if (this.#bundleShapes === NO_BUNDLES) return [];
    let end = this.argumentCount;
    return this.#bundleShapes.map(({ tag, count }) => ({
      tag,
      inputs: this.slots.slice(end, end += count).map((slot) => slot.value),
    }));
  }
}

/** The calls of a function, in use-list order. */
export function callsOf(callee: IrFunction): Call[] {
  const calls: Call[] = [];
  for (let use = callee.firstUse; use; use = use.next) {
    const { user } = use;
    if (user instanceof Call && use.index === user.operandCount - 1) calls.push(user);
  }
  return calls;
}

/** The callee of `call asm`. */
export class InlineAsm extends Value {
  /** @param keywords Such as `sideeffect`, in the order of the text. */
  constructor(
    type: Type,
    readonly keywords: readonly string[],
    readonly text: Bytes,
    readonly constraints: Bytes,
  ) {
    super(type);
  }
}
