// The block of one function: constants, local metadata, instructions, names, attachments.

import type { IrFunction } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { DebugNode } from "../../ir/metadata.ts";
import type { Value } from "../../ir/value.ts";
import type { Bitstream } from "./bitstream.ts";
import { BodyValues } from "./body_values.ts";
import { BLOCKS, BodyCode, MetadataCode, SymbolCode } from "../codes.ts";
import { InstructionWriter } from "./instruction_writer.ts";
import { type ModuleTables, writtenAttachments } from "./module_tables.ts";

export function writeBody(stream: Bitstream, tables: ModuleTables, fn: IrFunction): void {
  const body = tables.functions.bodies.get(fn)!;
  const blocks = [...fn.blocks];
  const values = new BodyValues(tables, fn, body);
  stream.block(BLOCKS.body, () => {
    stream.record(BodyCode.blockCount, [blocks.length]);
    values.constants.write(stream);
    writeMentions(stream, tables, values);
    const attached = writeInstructions(stream, tables, values, body);
    const symbols = named<Value>(fn.args).concat(named(blocks), named(body));
    writeSymbols(stream, symbols, (value) => values.numberOf(value));
    const own = tables.metadata.attachmentFields(writtenAttachments(fn));
    writeAttachments(stream, own.length > 0 ? [own, ...attached] : attached);
  });
}

/** A symbol table. */
export function writeSymbols<Named extends Value>(
  stream: Bitstream,
  symbols: readonly Named[],
  numberOf: (symbol: Named) => number,
): void {
  if (symbols.length === 0) return;
  stream.block(BLOCKS.symbols, () => {
    for (const symbol of symbols) {
      const code = symbol.type.kind === "label" ? SymbolCode.block : SymbolCode.value;
      stream.record(code, [numberOf(symbol)], symbol.name);
    }
  });
}

export function named<Named extends Value>(values: readonly Named[]): Named[] {
  return values.filter(({ name }) => name !== "");
}

function writeMentions(stream: Bitstream, { typing }: ModuleTables, values: BodyValues): void {
  if (values.mentions.size === 0) return;
  stream.block(BLOCKS.metadata, () => {
    for (const { value } of values.mentions.keys()) {
      stream.record(MetadataCode.value, [typing.of(value), values.numberOf(value)]);
    }
  });
}

/** Returns the records of their attachments, which name an instruction by its position. */
function writeInstructions(
  stream: Bitstream,
  tables: ModuleTables,
  values: BodyValues,
  body: readonly Instruction[],
): number[][] {
  const writer = new InstructionWriter(stream, tables, values);
  const attached: number[][] = [];
  let position = 0;
  let lastLocation: DebugNode | undefined;
  for (const instruction of body) {
    const { debugLocation, attachments } = tables.place = instruction;
    const casts = values.castsBefore.size > 0 && values.castsBefore.get(instruction);
    if (casts) {
      for (const cast of casts) writer.writeCast(cast);
      position += casts.length;
    }
    writer.write(instruction);
    if (debugLocation instanceof DebugNode && !tables.omitsDebugInfo) {
      if (debugLocation === lastLocation) stream.record(BodyCode.sameLocation, []);
      else stream.record(BodyCode.location, locationFields(lastLocation = debugLocation, tables));
    }
    const fields = attachments && tables.metadata.attachmentFields(writtenAttachments(instruction));
    if (fields?.length) attached.push([position, ...fields]);
    position++;
  }
  return attached;
}

function locationFields(location: DebugNode, { metadata }: ModuleTables): number[] {
  return [
    Number(location.scalars.get("line") ?? 0),
    Number(location.scalars.get("column") ?? 0),
    1 + metadata.numberOf(location.field("scope")),
    1 + metadata.numberOf(location.field("inlinedAt")),
  ];
}

function writeAttachments(stream: Bitstream, records: readonly number[][]): void {
  if (records.length === 0) return;
  stream.block(BLOCKS.attachments, () => {
    for (const fields of records) stream.record(MetadataCode.attachment, fields);
  });
}
