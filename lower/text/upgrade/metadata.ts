// Metadata in the forms of older LLVMs becomes today's, as when LLVM reads it.

import type { Bytes } from "../../../support/bytes.ts";
import { Call } from "../../ir/instructions.ts";
import {
  integerIn,
  integerMetadata,
  MetadataNode,
  metadataTuple,
  stringIn,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { stripDebugInfo } from "../../edit/strip_debug.ts";
import type { Parser } from "../parser/parser.ts";
import { debugDeclarations, replaceDebugCalls } from "./debug_calls.ts";

/** Debug info of any other version is dropped. */
export const DEBUG_INFO_VERSION = 3;

export function upgradeMetadata(parser: Parser, warn?: (message: Bytes) => void): void {
  const { module, context, metadata } = parser;
  if (context.attachmentKinds.has("tbaa")) {
    for (const instruction of metadata.instructions) {
      const tag = instruction.attachment("tbaa");
      if (tag) instruction.setAttachment("tbaa", withAccessPath(tag));
    }
  }
  upgradeFlags(module);
  const isSound = upgradeDebugCalls(parser);
  const hasDebugInfo = metadata.hasDebugNodes || context.attachmentKinds.has("dbg") ||
    [...module.namedMetadata.keys()].some((name) => name.startsWith("llvm.dbg.")) ||
    metadata.hasRecords;
  if (!hasDebugInfo) return;
  const version = integerIn(module.flag("Debug Info Version")) ?? 0;
  if (version === DEBUG_INFO_VERSION && isSound) return;
  if (!stripDebugInfo(module) && version !== DEBUG_INFO_VERSION) return;
  const what = version === DEBUG_INFO_VERSION
    ? "invalid debug info"
    : `debug info with an invalid version (${version})`;
  warn?.(`ignoring ${what} in ${module.id}`);
}

/** An alias-analysis tag that is only a type becomes an access to that type at offset 0. */
function withAccessPath(tag: MetadataNode): MetadataNode {
  const { operands, context } = tag;
  if (operands.length === 0 || (operands[0] instanceof MetadataNode && operands.length >= 3)) {
    return tag;
  }
  const type = operands.length === 3 ? metadataTuple(context, operands.slice(0, 2)) : tag;
  const constness = operands.length === 3 ? [operands[2]] : [];
  return metadataTuple(context, [type, type, integerMetadata(context.i64, 0), ...constness]);
}

const Behaviour = { error: 1, max: 7, min: 8 } as const;

/** Some flags that once had to agree when modules were linked now have a least or a greatest. */
function upgradeFlags({ namedMetadata, context }: Module): void {
  namedMetadata.get("llvm.module.flags")?.forEach(({ operands }, index, flags) => {
    const key = stringIn(operands[1]) ?? "";
    const old = integerIn(operands[0]);
    if (old !== Behaviour.error && !(old === Behaviour.max && key === "PIC Level")) return;
    const takesLeast = /^(PIC Level$|branch-target-enforcement$|sign-return-address)/.test(key);
    if (operands.length !== 3 || (!takesLeast && key !== "PIE Level")) return;
    const behaviour = integerMetadata(context.i32, takesLeast ? Behaviour.min : Behaviour.max);
    flags[index] = metadataTuple(context, operands.with(0, behaviour));
  });
}

/** Turns calls of `llvm.dbg.*` into records. False when one of them could not be made. */
function upgradeDebugCalls(parser: Parser): boolean {
  const declarations = debugDeclarations(parser.module);
  for (const declaration of declarations) {
    for (const { user, index } of declaration.uses()) {
      if (!(user instanceof Call && user.opcode === "call" && index === user.operandCount - 1)) {
        parser.fail("intrinsic can only be used as callee", declaration.sourceOffset);
      }
    }
  }
  return replaceDebugCalls(declarations, ({ type, sourceOffset }) => {
    if (parser.metadata.hasRecords) {
      const complaint =
        "llvm.dbg intrinsic should not appear in a module using non-intrinsic debug info";
      parser.fail(complaint, sourceOffset);
    }
    if (type.kind !== "void") parser.fail("invalid intrinsic signature", sourceOffset);
  });
}
