// Metadata in the forms of older LLVMs becomes today's, as when LLVM reads it.

import { DebugExpression, debugExpression, debugOperation } from "../../ir/debug/expression.ts";
import type { Bytes } from "../../../support/bytes.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { isZero } from "../../ir/constants.ts";
import type { GlobalValue } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import {
  type DebugRecord,
  integerIn,
  integerMetadata,
  type Metadata,
  MetadataNode,
  metadataTuple,
  MetadataValue,
  stringIn,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { stripDebugInfo } from "../../edit/strip_debug.ts";
import type { Parser } from "../parser/parser.ts";

/** Debug info of any other version is dropped. */
export const DEBUG_INFO_VERSION = 3;

/** The intrinsics that became records, and how many operands each has. */
const DEBUG_INTRINSICS: ReadonlyMap<Bytes, number> = new Map(
  Object.entries({ value: 3, declare: 3, addr: 3, assign: 6, label: 1 })
    .map(([kind, count]) => [`llvm.dbg.${kind}`, count]),
);

export function isDebugIntrinsic(name: Bytes): boolean {
  return DEBUG_INTRINSICS.has(name);
}

export function upgradeMetadata(parser: Parser, warn?: (message: Bytes) => void): void {
  const { module, context, metadata } = parser;
  if (context.attachmentKinds.has("tbaa")) {
    for (const instruction of metadata.instructions) {
      const tag = instruction.attachment("tbaa");
      if (tag) instruction.setAttachment("tbaa", withAccessPath(tag));
    }
  }
  upgradeFlags(module);
  const isSound = replaceDebugCalls(parser);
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
function replaceDebugCalls(parser: Parser): boolean {
  const declarations: GlobalValue[] = [];
  for (const name of DEBUG_INTRINSICS.keys()) {
    const declaration = parser.module.global(name);
    if (declaration) declarations.push(declaration);
  }
  if (declarations.length === 0) return true;
  const blocks = new Set<BasicBlock>();
  for (const declaration of declarations) {
    for (const { user, index } of declaration.uses()) {
      if (user instanceof Call && user.opcode === "call" && index === user.operandCount - 1) {
        blocks.add(user.parent!);
      } else parser.fail("intrinsic can only be used as callee", declaration.sourceOffset);
    }
  }
  let isSound = true;
  for (const block of blocks) isSound = replaceInBlock(parser, block) && isSound;
  for (const declaration of declarations) declaration.erase();
  return isSound;
}

function replaceInBlock(parser: Parser, block: BasicBlock): boolean {
  let isSound = true;
  let records: DebugRecord[] = [];
  for (const instruction of block.instructions) {
    if (instruction instanceof Call && isDebugIntrinsic(instruction.callee.name)) {
      if (parser.metadata.hasRecords) {
        const complaint =
          "llvm.dbg intrinsic should not appear in a module using non-intrinsic debug info";
        parser.fail(complaint, instruction.sourceOffset);
      }
      isSound = addRecord(parser, instruction, records) && isSound;
      instruction.erase();
    } else if (records.length > 0) {
      instruction.debugRecords = records;
      records = [];
    }
  }
  return isSound;
}

/** False when the call lacks what a record needs. */
function addRecord(parser: Parser, call: Call, records: DebugRecord[]): boolean {
  const { args, debugLocation, callee: { name } } = call;
  if (call.type !== parser.context.void) {
    parser.fail("invalid intrinsic signature", call.sourceOffset);
  }
  // There once was an offset, and no record can express any but zero.
  if (name === "llvm.dbg.value" && args.length === 4 && !isZero(args.splice(1, 1)[0])) return true;
  const operands = args.flatMap((arg) => arg instanceof MetadataValue ? arg.metadata : []);
  if (!debugLocation || operands.length !== DEBUG_INTRINSICS.get(name)) return false;
  const kind = name.slice("llvm.dbg.".length);
  if (kind === "addr") operands[2] = dereferenced(operands[2]);
  const recordKind = kind === "addr" ? "value" : kind as DebugRecord["kind"];
  records.push({ kind: recordKind, operands: [...operands, debugLocation] });
  return true;
}

/** An expression that goes on to load from the address that it gave. */
function dereferenced(expression: Metadata): Metadata {
  const steps = expression instanceof DebugExpression && expression.operations;
  if (!steps) return expression;
  const tail = steps.findIndex(({ name }) => /^DW_OP_(stack_value|LLVM_fragment)$/.test(name));
  const loading = steps.toSpliced(tail < 0 ? steps.length : tail, 0, debugOperation("DW_OP_deref"));
  return debugExpression(expression.context, loading);
}
