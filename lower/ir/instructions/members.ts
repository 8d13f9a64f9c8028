// The instructions that take vectors and aggregates apart, and put them together.

import { InstructionBase } from "./base.ts";
import { aggregateMemberType, scalarOf, type VectorType } from "../types.ts";
import type { Value } from "../value.ts";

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
