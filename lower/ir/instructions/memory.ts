// The instructions that reserve, address, read and write memory.

import type { Bytes } from "../../../support/bytes.ts";
import { InstructionBase } from "./base.ts";
import type { AtomicOperation, Ordering } from "../opcodes.ts";
import { type PointerType, shapedLike, type Type } from "../types.ts";
import type { Value } from "../value.ts";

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

/** That of HLSL's atomic operations: indivisible, but in no order with other accesses. */
export const RELAXED: Atomicity = { ordering: "monotonic", scope: "" };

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
