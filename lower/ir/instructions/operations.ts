// Arithmetic, conversions, comparisons and `select`.

import { InstructionBase } from "./base.ts";
import type { BinaryOpcode, CastOpcode, FloatPredicate, IntegerPredicate } from "../opcodes.ts";
import { shapedLike, type Type } from "../types.ts";
import type { Value } from "../value.ts";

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
