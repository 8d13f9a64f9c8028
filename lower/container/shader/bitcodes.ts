// A lowered module as the bitcode of its `DXIL` part, and of its `ILDB` part if it has debug info.

import type { Bytes } from "../../../support/bytes.ts";
import { writeBitcode } from "../../bitcode/write_bitcode.ts";
import { simplifyDebugRecords } from "../../edit/debug_records.ts";
import { type MetadataNode, metadataString, metadataTuple, stringIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { PassContext } from "../../manager/pass.ts";

export interface Bitcodes {
  readonly program: Bytes;
  readonly withDebugInfo?: Bytes;
}

const DEBUG_FLAGS: readonly (Bytes | undefined)[] = ["Dwarf Version", "Debug Info Version"];

/** What stands for the sources once they have a part of their own: so many empty strings. */
const SOURCE_STUBS = { contents: 2, defines: 0, mainFileName: 1, args: 0 };

type NamedMetadata = Map<Bytes, readonly MetadataNode[]>;

export function hasDebugInfo(module: Module): boolean {
  return Boolean(module.namedMetadata.get("llvm.dbg.cu")?.length);
}

/** Undefined after reporting an error. */
export function writeBitcodes(context: PassContext): Bitcodes | undefined {
  const { module, release, debugOutput } = context;
  if (!hasDebugInfo(module)) demandNoDebugOutput(context);
  if (!hasDebugInfo(module) || !release.writesDebugParts) {
    const program = writeBitcode(context);
    return program === undefined ? undefined : { program };
  }
  simplifyDebugRecords(module);
  const namedMetadata = debugOutput.keepsSourceInModule ? undefined : withSourceStubs(module);
  const withDebugInfo = writeBitcode(context, { namedMetadata });
  const program = withDebugInfo &&
    writeBitcode(context, { namedMetadata: withoutDebugInfo(module), omitsDebugInfo: true });
  return program ? { program, withDebugInfo } : undefined;
}

function demandNoDebugOutput({ debugOutput, errors }: PassContext): void {
  if (debugOutput.embeds) errors.fatal("Missing debug info for embedding into the container");
  if (debugOutput.pdbPath) errors.fatal("Missing debug info for writing to the PDB file");
  if (debugOutput.hashesSource) errors.fatal("/Zss requires debug info (/Zi or /Zs)");
}

function withoutSources({ namedMetadata }: Module): NamedMetadata {
  return new Map([...namedMetadata].filter(([name]) => !name.startsWith("dx.source.")));
}

function withSourceStubs(module: Module): NamedMetadata {
  const { context } = module;
  const named = withoutSources(module);
  for (const [name, count] of Object.entries(SOURCE_STUBS)) {
    if (!module.namedMetadata.has(`dx.source.${name}`)) continue;
    const stub = metadataTuple(context, new Array(count).fill(metadataString(context, "")));
    named.set(`dx.source.${name}`, [stub]);
  }
  return named;
}

function withoutDebugInfo(module: Module): NamedMetadata {
  const named = withoutSources(module);
  named.delete("llvm.dbg.cu");
  const flags = named.get("llvm.module.flags")
    ?.filter(({ operands }) => !DEBUG_FLAGS.includes(stringIn(operands[1])));
  if (flags?.length) named.set("llvm.module.flags", flags);
  else named.delete("llvm.module.flags");
  return named;
}
