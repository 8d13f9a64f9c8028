// The numbers of one function's values: its arguments, its constants, then its instructions, among
// which are the casts that make its pointers well typed.

import { BasicBlock } from "../../ir/block.ts";
import { Constant } from "../../ir/constants.ts";
import { Argument, type IrFunction } from "../../ir/globals.ts";
import {
  InlineAsm,
  type Instruction,
  isInstruction,
  Phi,
  ShuffleVector,
} from "../../ir/instructions.ts";
import { MetadataValue, type ValueMetadata } from "../../ir/metadata.ts";
import type { Use, Value } from "../../ir/value.ts";
import { maskOf } from "../shuffle_mask.ts";
import { ConstantPool } from "./constant_pool.ts";
import { Inexpressible } from "./inexpressible.ts";
import { isLocalMention } from "./metadata_table.ts";
import type { ModuleTables } from "./module_tables.ts";
import type { TypeId } from "./type_table.ts";
import { isPointer } from "./typing.ts";

/** A `bitcast` that only the bitcode has. */
export interface AddedCast {
  readonly operand: Value;
  readonly type: TypeId;
}

export class BodyValues {
  readonly constants: ConstantPool;
  readonly castsBefore: Map<Instruction, AddedCast[]> = new Map();
  /** The metadata that mentions local values, and its numbers. */
  readonly mentions: Map<ValueMetadata, number> = new Map();
  readonly #firstArgument: number;
  readonly #casts = new Map<Use, AddedCast>();
  readonly #numbers = new Map<Value | AddedCast, number>();

  constructor(private readonly tables: ModuleTables, fn: IrFunction, body: readonly Instruction[]) {
    const { typing, constants } = tables;
    this.#firstArgument = constants.end;
    this.constants = new ConstantPool(typing, constants.end + fn.args.length, constants);
    for (const instruction of body) this.#noteOperands(tables.place = instruction);
    let count = 0;
    for (const block of fn.blocks) this.#numbers.set(block, count++);
    count = this.constants.end;
    for (const instruction of body) {
      const casts = this.castsBefore.size > 0 && this.castsBefore.get(instruction);
      if (casts) casts.forEach((cast) => this.#numbers.set(cast, count++));
      if (instruction.type.kind !== "void") this.#numbers.set(instruction, count++);
    }
  }

  /** Blocks and metadata are each numbered apart from other values. */
  numberOf(value: Value): number {
    if (isInstruction(value) || value instanceof BasicBlock) {
      return this.#numbers.get(value)!;
    }
    if (value instanceof Constant) return this.constants.numberOf(value);
    if (value instanceof Argument) return this.#firstArgument + value.index;
    const { metadata } = value as MetadataValue;
    return this.mentions.get(metadata as ValueMetadata) ?? this.tables.metadata.numberOf(metadata);
  }

  /** The number of an operand, once it has the type that its user demands. */
  numberAt(use: Use): number {
    const { value } = use;
    if (!isPointer(value.type)) return this.numberOf(value);
    if (value instanceof Constant) {
      return this.constants.numberOf(value, this.tables.typing.demandedAt(use));
    }
    return this.#numbers.get(this.#casts.get(use)!) ?? this.numberOf(value);
  }

  #noteOperands(instruction: Instruction): void {
    if (instruction instanceof ShuffleVector) this.constants.numberOf(maskOf(instruction));
    // A phi that names one block twice must have the same value for it both times.
    const edgeCasts = instruction instanceof Phi && isPointer(instruction.type)
      ? new Map<BasicBlock, AddedCast>()
      : undefined;
    for (const use of instruction.slots) {
      const { value } = use;
      if (value instanceof Constant) this.numberAt(use);
      else if (value instanceof InlineAsm) throw new Inexpressible("inline assembly");
      else if (isPointer(value.type)) this.#notePointer(use, edgeCasts);
      else if (value instanceof MetadataValue) this.#noteMetadata(value);
    }
  }

  #notePointer(use: Use, edgeCasts: Map<BasicBlock, AddedCast> | undefined): void {
    const { typing } = this.tables;
    const type = typing.demandedAt(use);
    if (type === typing.of(use.value)) return;
    const edge = edgeCasts && (use.user as Phi).blocks[use.index];
    let cast = edge && edgeCasts.get(edge);
    if (!cast) {
      cast = { operand: use.value, type };
      if (edge) edgeCasts.set(edge, cast);
      const position = edge ? edge.terminator! : use.user as Instruction;
      if (!this.castsBefore.has(position)) this.castsBefore.set(position, []);
      this.castsBefore.get(position)!.push(cast);
    }
    this.#casts.set(use, cast);
  }

  #noteMetadata({ metadata }: MetadataValue): void {
    if (!isLocalMention(metadata) || this.mentions.has(metadata)) return;
    if (metadata.value instanceof Constant) this.constants.numberOf(metadata.value);
    this.mentions.set(metadata, this.tables.metadata.size + this.mentions.size);
  }
}
