// `llc`'s text keeps debug info in today's form. A `; DXIL:` line above a node or a call says what
// the bitcode has in its place, or beside it.

import type { Bytes } from "../../../../support/bytes.ts";
import { simplifyDebugRecords } from "../../../edit/debug_records.ts";
import { Replacements, subprogramsByUnit } from "../../../ir/debug/downgrade.ts";
import { DebugExpression } from "../../../ir/debug/expression.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { declareIntrinsic } from "../../../ir/intrinsics/declarations.ts";
import {
  DebugNode,
  type DebugRecord,
  type Metadata,
  type MetadataNode,
  metadataTuple,
  valueMetadata,
} from "../../../ir/metadata.ts";
import type { Module } from "../../../ir/module.ts";
import type { Numbering } from "../../../text/print/numbering.ts";
import { metadataText } from "../../../text/print/value.ts";
import { printModule } from "../../../text/print_module.ts";

/** The module's text, with its debug records as calls. */
export function printWithDebugComments(module: Module): Bytes {
  simplifyDebugRecords(module);
  const intrinsics = declareDebugIntrinsics(module);
  const replacements = new Replacements();
  const additions = additionalData(module, replacements);
  const text = printModule(module, {
    recordText: callText,
    commentsOn(node, numbering): Bytes[] {
      const comment = (words: string, data: Metadata | undefined): Bytes =>
        `; DXIL: ${metadataText(node, numbering)}: ${words}: ` +
        (data ? metadataText(data, numbering) : "null");
      const replacement = replacements.of(node);
      if (replacement !== node) return [comment("to be replaced by", replacement)];
      return additions.has(node) ? [comment("additional data", additions.get(node))] : [];
    },
  });
  for (const intrinsic of intrinsics) intrinsic.erase();
  return text;
}

function declareDebugIntrinsics(module: Module): IrFunction[] {
  const { context } = module;
  const kinds = new Set<DebugRecord["kind"]>();
  for (const fn of module.functions) {
    for (const { debugRecords } of fn.instructions()) {
      debugRecords?.forEach(({ kind }) => kinds.add(kind));
    }
  }
  const metadata = context.simple("metadata");
  const type = context.function(context.void, [metadata, metadata, metadata]);
  return [...kinds].map((kind) => declareIntrinsic(module, `llvm.dbg.${kind}`, type));
}

/** A unit's list of subprograms, and the global that a subprogram or a variable describes. */
function additionalData(
  module: Module,
  replacements: Replacements,
): Map<Metadata | undefined, Metadata> {
  const data = new Map<Metadata | undefined, Metadata>();
  if (!module.namedMetadata.has("llvm.dbg.cu")) return data;
  for (const [unit, subprograms] of subprogramsByUnit(module)) {
    data.set(replacements.of(unit), metadataTuple(module.context, subprograms));
  }
  for (const global of [...module.variables, ...module.functions]) {
    for (const { kind, node } of global.attachments) {
      if (kind === "dbg" && describesWhole(node)) {
        data.set(replacements.of(node), valueMetadata(global));
      }
    }
  }
  return data;
}

function describesWhole(node: MetadataNode): boolean {
  const expression = node instanceof DebugNode && node.field("expr");
  return !(expression instanceof DebugExpression) || expression.elements.length === 0;
}

function callText({ kind, operands }: DebugRecord, numbering: Numbering): Bytes {
  const [place, variable, expression, location] = operands.map((operand) =>
    metadataText(operand, numbering)
  );
  const call = (offset: string): Bytes =>
    `void @llvm.dbg.${kind}(metadata ${place}, ${offset}metadata ${variable}, metadata ${expression}), !dbg ${location}`;
  const comment = `  ; DXIL: to be replaced with: tail call addrspace(0) ${call("i64 0, ")}\n`;
  return `${kind === "value" ? comment : ""}  tail call ${call("")}`;
}
