// Phis, and the instructions that decide what runs next.

import type { BasicBlock } from "../block.ts";
import type { ConstantInt } from "../constants.ts";
import type { Context } from "../context.ts";
import { InstructionBase } from "./base.ts";
import type { Type } from "../types.ts";
import type { Value } from "../value.ts";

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
