// A module as LLVM 3.7 bitcode, which is what DXIL is. The tables of attributes and types stand
// first in the file but are written last, once everything else has added to them.

import type { Bytes } from "../../support/bytes.ts";
import type { GlobalValue } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";
import type { Module } from "../ir/module.ts";
import { Bitstream } from "./write/bitstream.ts";
import { BITCODE_MAGIC, BLOCKS, MODULE_VERSION, ModuleCode } from "./codes.ts";
import { Inexpressible } from "./write/inexpressible.ts";
import { ModuleTables, type Selection } from "./write/module_tables.ts";
import { oldLayout } from "./write/old_layout.ts";
import { named, writeBody, writeSymbols } from "./write/body.ts";
import { writeGlobals } from "./write/globals.ts";

const TRIPLE = "dxil-ms-dx";

/** Is told what the bitcode cannot hold. */
export interface BitcodeErrors {
  refuse(at: Instruction | GlobalValue, message: Bytes): void;
  error(message: Bytes): void;
}

/** Undefined after reporting what the bitcode cannot hold. */
export function writeBitcode(
  { module, errors }: { readonly module: Module; readonly errors: BitcodeErrors },
  selection: Selection = {},
): Bytes | undefined {
  const tables = new ModuleTables(module, selection);
  try {
    return withTables(tables, writeContents(tables));
  } catch (error) {
    if (!(error instanceof Inexpressible)) throw error;
    if (tables.place?.parent) errors.refuse(tables.place, error.message);
    else errors.error(`${module.id}: ${error.message}`);
    return undefined;
  }
}

function writeContents(tables: ModuleTables): Bitstream {
  const { module, constants } = tables;
  const stream = new Bitstream(BLOCKS.module);
  stream.record(ModuleCode.triple, [], TRIPLE);
  const layout = oldLayout(module);
  if (layout) stream.record(ModuleCode.layout, [], layout);
  if (module.inlineAsm) stream.record(ModuleCode.inlineAsm, [], module.inlineAsm);
  tables.numberGlobals();
  writeGlobals(stream, tables);
  tables.numberMetadata();
  constants.write(stream);
  tables.metadata.write(stream, tables.namedMetadata);
  const symbols = named(tables.globals).sort((left, right) => left.name < right.name ? -1 : 1);
  writeSymbols(stream, symbols, (global) => constants.numberOf(global));
  for (const fn of tables.functions.bodies.keys()) writeBody(stream, tables, fn);
  return stream;
}

function withTables({ attributes, types }: ModuleTables, contents: Bitstream): Bytes {
  const stream = new Bitstream();
  for (const byte of BITCODE_MAGIC) stream.fixed(byte.charCodeAt(0), 8);
  stream.block(BLOCKS.module, () => {
    stream.record(ModuleCode.version, [MODULE_VERSION]);
    attributes.write(stream);
    types.write(stream);
    stream.append(contents);
  });
  return stream.bytes;
}
