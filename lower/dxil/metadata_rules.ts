// What LLVM 3.7, and so DXIL, can take of a module's metadata. Releases differ over which pass
// applies these rules.

import type { Instruction } from "../ir/instructions.ts";
import { integerIn, integerMetadata, metadataTuple } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";
import type { Release } from "../releases/releases.ts";

const ATTACHMENTS: ReadonlySet<string> = new Set([
  "dx.nonuniform",
  "dx.controlflow.hints",
  "dx.precise",
  "range",
  "alias.scope",
  "noalias",
]);

/** How modules merge a flag. LLVM 3.7 knew six ways. */
const LAST_KNOWN_BEHAVIOUR = 6;
const WARN_ON_CLASH = 2;

/** Removes the attachments that DXIL lacks. The debug location stays. */
export function dropForeignAttachments(instruction: Instruction, release: Release): void {
  const kept = instruction.attachments?.filter(({ kind }) =>
    ATTACHMENTS.has(kind) || (kind === "llvm.loop" && release.translationCleansMetadata)
  );
  instruction.attachments = kept?.length ? kept : undefined;
}

/** Gives each module flag a way of merging that DXIL has. */
export function downgradeModuleFlags({ namedMetadata, context }: Module): void {
  namedMetadata.get("llvm.module.flags")?.forEach(({ operands }, index, flags) => {
    if ((integerIn(operands[0]) ?? 0) <= LAST_KNOWN_BEHAVIOUR) return;
    const behaviour = integerMetadata(context.i32, WARN_ON_CLASH);
    flags[index] = metadataTuple(context, operands.with(0, behaviour));
  });
}
