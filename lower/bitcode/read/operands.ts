// The operands of an instruction's record. A value is its distance back from the instruction; one
// that lies ahead wraps around, and is followed by its type unless the instruction implies that.

import { NotImplemented } from "../../../support/errors.ts";
import { declaredPointee } from "../../analysis/pointee.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { MetadataValue } from "../../ir/metadata.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import type { ModuleState } from "./module_state.ts";
import type { BitcodeRecord } from "./record.ts";
import { writtenPointee } from "../typed_pointers.ts";

export class Operands {
  readonly record: BitcodeRecord;
  /** Those of the function being read. */
  readonly blocks: BasicBlock[] = [];

  constructor(readonly state: ModuleState) {
    this.record = state.stream.record;
  }

  type(): Type {
    return this.state.types.take(this.record);
  }

  block(): BasicBlock {
    return this.record.takeFrom(this.blocks, "block");
  }

  /** A value of any type. */
  any(): Value {
    const { values } = this.state;
    const number = this.#relative(this.record.take());
    return number < values.all.length
      ? values.all[number]
      : values.at(number, this.type(), this.record);
  }

  /** A value that must have this type. */
  of(type: Type): Value {
    if (type.kind === "label") return this.block();
    const { values, metadata } = this.state;
    const number = this.#relative(this.record.take());
    return type.kind === "metadata"
      ? new MetadataValue(this.record.pick(metadata.all, number, "metadata"))
      : values.at(number, type, this.record);
  }

  /** A value that has the type of a pointer's pointee, which an opaque pointer does not tell. */
  updating(pointer: Value): Value {
    const { values } = this.state;
    const number = this.#relative(this.record.take());
    const type = writtenPointee(pointer.type) ?? values.all[number]?.type ??
      declaredPointee(pointer);
    if (!type) throw new NotImplemented("an atomicrmw of a value that is defined later in bitcode");
    return values.at(number, type, this.record);
  }

  /** A value whose distance has a sign, in the lowest bit. */
  signed(type: Type): Value {
    const field = this.record.take();
    const distance = field % 2 === 1 ? -(field - 1) / 2 : field / 2;
    return this.state.values.at(this.#relative(distance), type, this.record);
  }

  /** A value by its own number. */
  absolute(type: Type): Value {
    return this.state.values.at(this.record.take(), type, this.record);
  }

  /** Fails unless the operands fit the instruction. */
  demand(isValid: unknown, opcode: string): void {
    if (!isValid) this.record.fail(`the operands of '${opcode}' are invalid`);
  }

  #relative(distance: number): number {
    return (this.state.values.all.length - distance) >>> 0;
  }
}
