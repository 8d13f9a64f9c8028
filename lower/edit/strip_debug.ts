import type { Instruction } from "../ir/instructions.ts";
import { MAX_NESTING } from "../ir/limits.ts";
import { DebugNode, type Metadata, MetadataNode, metadataTuple } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";

/** What each node inside loop metadata becomes. Undefined when it held only locations. */
type Stripped = Map<Metadata, Metadata | undefined>;

/** Removes all debug info but the module flags, and says whether there was any. */
export function stripDebugInfo(module: Module): boolean {
  let changed = false;
  for (const name of module.namedMetadata.keys()) {
    if (name.startsWith("llvm.dbg.") || name === "llvm.gcov") {
      changed = module.namedMetadata.delete(name);
    }
  }
  for (const global of [...module.variables, ...module.functions]) {
    const kept = global.attachments.filter(({ kind }) => kind !== "dbg");
    changed ||= kept.length < global.attachments.length;
    global.attachments = kept;
  }
  const loops: Stripped = new Map();
  for (const fn of module.functions) {
    for (const instruction of fn.instructions()) {
      changed ||= instruction.debugLocation !== undefined;
      instruction.debugLocation = instruction.debugRecords = undefined;
      if (instruction.attachments) stripAttachments(instruction, loops);
    }
  }
  return changed;
}

function stripAttachments(instruction: Instruction, loops: Stripped): void {
  instruction.setAttachment("heapallocsite", undefined);
  instruction.setAttachment("DIAssignID", undefined);
  const loop = instruction.attachment("llvm.loop");
  if (loop) {
    instruction.setAttachment("llvm.loop", withoutLocations(loop, loops, 0) as MetadataNode);
  }
}

function withoutLocations(node: Metadata, stripped: Stripped, depth: number): Metadata | undefined {
  if (node instanceof DebugNode) return node.kind === "DILocation" ? undefined : node;
  if (!(node instanceof MetadataNode) || depth > MAX_NESTING) return node;
  if (stripped.has(node)) return stripped.get(node);
  stripped.set(node, node);
  const kept: (Metadata | undefined)[] = [];
  for (const operand of node.operands) {
    const rest = operand && withoutLocations(operand, stripped, depth + 1);
    if (rest || !operand) kept.push(rest);
  }
  const { operands, context, distinct } = node;
  if (kept.length === operands.length && kept.every((operand, at) => operand === operands[at])) {
    return node;
  }
  let result: MetadataNode | undefined;
  if (kept.some((operand) => operand !== node)) {
    result = distinct ? new MetadataNode(context, kept, true) : metadataTuple(context, kept);
    if (kept[0] === node) kept[0] = result;
  }
  stripped.set(node, result);
  return result;
}
