// Reduces a module's debug records to what `llvm.dbg.declare` and `llvm.dbg.value` of LLVM 3.7 can say.

import type { BasicBlock } from "../ir/block.ts";
import { poison } from "../ir/constants.ts";
import { DebugExpression, debugExpression, type DebugOperation } from "../ir/debug/expression.ts";
import { DebugNode, type DebugRecord, type Metadata, valueMetadata } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";

/** Drops labels, turns assignments into plain values, and removes the values that add nothing. */
export function simplifyDebugRecords(module: Module): void {
  for (const { blocks } of module.functions) for (const block of blocks) simplifyBlock(block);
}

function simplifyBlock(block: BasicBlock): void {
  const latest = new Map<string, DebugRecord>();
  for (const at of block.instructions) {
    if (at.attachments) at.setAttachment("DIAssignID", undefined);
    if (!at.debugRecords) continue;
    const records = at.debugRecords.filter(({ kind }) => kind !== "label").map(plainForm);
    const kept = withoutOverwritten(records).filter((record) => {
      if (record.kind !== "value") return true;
      const before = latest.get(variableKey(record));
      latest.set(variableKey(record), record);
      return before?.operands[0] !== record.operands[0] ||
        before.operands[2] !== record.operands[2];
    });
    at.debugRecords = kept.length > 0 ? kept : undefined;
  }
}

/** A value that is computed from a list of others counts as unknown. */
function plainForm({ kind, operands }: DebugRecord): DebugRecord {
  const [place, variable, expression] = operands;
  const { context } = variable;
  const start = place instanceof DebugNode
    ? [
      valueMetadata(poison(context.i1)),
      variable,
      debugExpression(context, fragmentOf(expression)),
    ]
    : [place, variable, expression];
  return { kind: kind === "declare" ? kind : "value", operands: [...start, operands.at(-1)!] };
}

/** Of the values that one part of a variable gets with no instruction between, the last counts. */
function withoutOverwritten(records: readonly DebugRecord[]): DebugRecord[] {
  const partKey = (record: DebugRecord): string =>
    `${variableKey(record)} ${fragmentOf(record.operands[2])[0]?.args}`;
  const values = records.filter(({ kind }) => kind === "value");
  const last = new Map(values.map((record) => [partKey(record), record]));
  return records.filter((record) =>
    record.kind !== "value" || last.get(partKey(record)) === record
  );
}

/** Each inlined copy of a variable is one of its own. */
function variableKey({ operands: [, variable, , location] }: DebugRecord): string {
  return `${variable.id} ${location instanceof DebugNode && location.field("inlinedAt")?.id}`;
}

function fragmentOf(expression: Metadata): DebugOperation[] {
  const operations = expression instanceof DebugExpression ? expression.operations ?? [] : [];
  return operations.filter(({ name }) => name === "DW_OP_LLVM_fragment");
}
