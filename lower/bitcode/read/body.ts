// The block of one function: constants, local metadata, instructions, names, attachments.

import { BasicBlock } from "../../ir/block.ts";
import { Constant } from "../../ir/constants.ts";
import { GlobalValue, type IrFunction } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import type { MetadataNode } from "../../ir/metadata.ts";
import { BLOCKS, BodyCode, MetadataCode, SymbolCode } from "../codes.ts";
import { readInstruction } from "./instructions.ts";
import type { ModuleState } from "./module_state.ts";
import { Operands } from "./operands.ts";
import type { BitcodeRecord } from "./record.ts";

export function readBody(state: ModuleState, fn: IrFunction): void {
  const { values, metadata, stream } = state;
  const [valueCount, metadataCount] = [values.all.length, metadata.all.length];
  for (const argument of fn.args) values.add(argument);
  const reader = new BodyReader(state, fn);
  stream.readBlock((record) => reader.readRecord(record), (id) => reader.readBlock(id));
  if (!fn.blocks.last?.terminator) stream.record.fail("a function ends in the middle of a block");
  values.truncate(valueCount);
  metadata.all.length = metadataCount;
}

/** A table of names. Those of a function are for its own values and blocks. */
export function readSymbols({ stream, values }: ModuleState, blocks?: readonly BasicBlock[]): void {
  stream.readBlock((record) => {
    if (record.code !== SymbolCode.value && record.code !== SymbolCode.block) return;
    const value = record.code === SymbolCode.block
      ? record.takeFrom(blocks ?? [], "block")
      : record.takeFrom(values.all, "value");
    if (blocks ? value instanceof Constant : !(value instanceof GlobalValue)) {
      record.fail("a constant cannot have a name");
    }
    value.setName(record.takeText());
  });
}

class BodyReader {
  readonly #operands: Operands;
  /** Attachments name an instruction by its place in this. */
  readonly #instructions: Instruction[] = [];
  #block: BasicBlock | undefined;
  #location: MetadataNode | undefined;

  constructor(private readonly state: ModuleState, private readonly fn: IrFunction) {
    this.#operands = new Operands(state);
  }

  readRecord(record: BitcodeRecord): void {
    const { code } = record;
    if (code === BodyCode.blockCount) return this.#createBlocks(record);
    if (code === BodyCode.location || code === BodyCode.sameLocation) {
      const last = this.#instructions.at(-1) ?? record.fail("a location follows no instruction");
      if (code === BodyCode.location) this.#location = this.state.metadata.takeLocation(record);
      last.debugLocation = this.#location;
      return;
    }
    const block = this.#block ?? record.fail("an instruction is in no block");
    const instruction = block.insert(readInstruction(this.#operands));
    this.#instructions.push(instruction);
    if (instruction.type.kind !== "void") this.state.values.add(instruction);
    else if (instruction.isTerminator) this.#block = block.next;
  }

  readBlock(id: number): void {
    const { state } = this;
    if (id === BLOCKS.constants.id) state.constants.read(state.module.context.i32);
    else if (id === BLOCKS.metadata.id) state.metadata.read(state.stream);
    else if (id === BLOCKS.symbols.id) readSymbols(state, this.#operands.blocks);
    else if (id === BLOCKS.attachments.id) state.stream.readBlock((record) => this.#attach(record));
  }

  #createBlocks(record: BitcodeRecord): void {
    const { blocks } = this.#operands;
    const count = record.take();
    // Each needs a record of at least two bits.
    if (blocks.length > 0 || count === 0 || 2 * count > this.state.stream.bitsLeft) {
      record.fail(`a function cannot have ${count} blocks`);
    }
    const { context } = this.state.module;
    while (blocks.length < count) blocks.push(this.fn.insertBlock(new BasicBlock(context)));
    this.#block = blocks[0];
  }

  #attach(record: BitcodeRecord): void {
    if (record.code !== MetadataCode.attachment) return;
    const { metadata, module } = this.state;
    const holder = record.left % 2 === 1 && record.takeFrom(this.#instructions, "instruction");
    while (record.left > 0) {
      const { kind, node } = metadata.takeAttachment(record);
      module.context.attachmentKinds.add(kind);
      if (holder && kind === "dbg") holder.debugLocation = node;
      else if (holder) holder.setAttachment(kind, node);
      else if (!this.fn.attachments.some((known) => known.kind === kind)) {
        this.fn.attachments.push({ kind, node });
      }
    }
  }
}
