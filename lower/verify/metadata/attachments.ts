// The attachments of instructions. A kind that LLVM has no rules for is free.

import { mayReadMemory, mayWriteMemory } from "../../analysis/effects.ts";
import { ConstantFloat, ConstantInt } from "../../ir/constants.ts";
import { Call, type Instruction, isMemoryAccess } from "../../ir/instructions.ts";
import {
  DebugNode,
  type Metadata,
  MetadataNode,
  MetadataString,
  valueIn,
} from "../../ir/metadata.ts";
import { scalarOf } from "../../ir/types.ts";
import { demand, demandOfDebugInfo, hasLaterRules, unchecked } from "../complaint.ts";
import { isKind } from "../debug/kinds.ts";
import type { Findings } from "../findings.ts";
import { checkAccessGroups, checkScopeList } from "./alias_scopes.ts";
import { checkNodes } from "./nodes.ts";
import { checkProfile } from "./profile.ts";
import { checkRanges } from "./ranges.ts";
import { checkAccessTag } from "./type_tags.ts";

type Rule = (node: MetadataNode, at: Instruction, findings: Findings) => void;

const scopes: Rule = (node, _, findings) => checkScopeList(node, findings);

const RULES = new Map<string, Rule>(Object.entries({
  "align": checkAlignment,
  "alias.scope": scopes,
  "annotation": checkAnnotation,
  "dereferenceable": checkDereferenceable,
  "dereferenceable_or_null": checkDereferenceable,
  "DIAssignID": checkAssignment,
  "fpmath": checkAccuracy,
  "invariant.group": checkInvariantGroup,
  "llvm.access.group": checkAccessGroups,
  "llvm.loop": ({ operands }) => {
    if (operands.length === 0) unchecked("an empty !llvm.loop");
  },
  "mmra": checkRelaxations,
  "noalias": scopes,
  "noalias.addrspace": checkExcludedSpaces,
  "nonnull": checkNonNull,
  "noundef": ({ operands, context }) => {
    if (operands.length > 0 && hasLaterRules(context)) unchecked("!noundef with operands");
  },
  "prof": checkProfile,
  "range": checkRange,
  "tbaa": checkTypeTag,
}));

const UNCHECKED = /^(memprof|callsite)$/;
const CHECKED_LATER =
  /^(alloc_token|callee_type|captures|nofree|nofpclass|inline_history|mem\.cache_hint)$/;

export function checkAttachments(at: Instruction, findings: Findings): void {
  for (const { kind, node } of at.attachments!) {
    const rule = RULES.get(kind);
    if (rule) rule(node, at, findings);
    else if (UNCHECKED.test(kind) || (CHECKED_LATER.test(kind) && hasLaterRules(node.context))) {
      unchecked(`!${kind} metadata`);
    }
    checkNodes(node, findings, kind === "llvm.loop");
  }
}

function checkRange(node: MetadataNode, at: Instruction): void {
  demand(
    /^(load|call|invoke)$/.test(at.opcode),
    "Ranges are only for loads, calls and invokes!",
    at,
  );
  checkRanges(node, scalarOf(at.type), at);
}

function checkExcludedSpaces(node: MetadataNode, at: Instruction): void {
  demand(
    isMemoryAccess(at) || at.opcode === "call",
    "noalias.addrspace are only for memory operations!",
    at,
  );
  checkRanges(node, node.context.i32, at);
}

function checkTypeTag(node: MetadataNode, at: Instruction, findings: Findings): void {
  const isAccess = isMemoryAccess(at) || at.opcode === "call" || at.opcode === "va_arg";
  demand(isAccess, "This instruction shall not have a TBAA access tag!", at);
  checkAccessTag(node, at, findings);
}

function checkInvariantGroup(_: MetadataNode, at: Instruction): void {
  demand(
    at.opcode === "load" || at.opcode === "store",
    "invariant.group metadata is only for loads and stores",
    at,
  );
}

function checkNonNull({ operands }: MetadataNode, at: Instruction): void {
  demand(at.type.kind === "pointer", "nonnull applies only to pointer types", at);
  demand(
    at.opcode === "load",
    "nonnull applies only to load instructions, use attributes for calls or invokes",
    at,
  );
  demand(operands.length === 0, "nonnull metadata must be empty", at);
}

function int64In({ operands, context }: MetadataNode): bigint | undefined {
  const value = valueIn(operands[0]);
  return value instanceof ConstantInt && value.type === context.i64 ? value.value : undefined;
}

function checkAlignment(node: MetadataNode, at: Instruction): void {
  demand(at.type.kind === "pointer", "align applies only to pointer types", at);
  demand(
    at.opcode === "load",
    "align applies only to load instructions, use attributes for calls or invokes",
    at,
  );
  demand(node.operands.length === 1, "align takes one operand!", at);
  const bytes = int64In(node);
  demand(bytes !== undefined, "align metadata value must be an i64!", at);
  demand(
    bytes > 0n && (bytes & bytes - 1n) === 0n,
    "align metadata value must be a power of 2!",
    at,
  );
  demand(bytes <= 2 ** 32, "alignment is larger that implementation defined limit", at);
}

function checkDereferenceable(node: MetadataNode, at: Instruction): void {
  const both = "dereferenceable, dereferenceable_or_null";
  demand(at.type.kind === "pointer", `${both} apply only to pointer types`, at);
  demand(
    at.opcode === "load" || at.opcode === "inttoptr",
    `${both} apply only to load and inttoptr instructions, use attributes for calls or invokes`,
    at,
  );
  demand(node.operands.length === 1, `${both} take one operand!`, at);
  demand(int64In(node) !== undefined, `${both} metadata value must be an i64!`, at);
}

function checkAccuracy({ operands, context }: MetadataNode, at: Instruction): void {
  demand(scalarOf(at.type).kind === "float", "fpmath requires a floating point result!", at);
  demand(operands.length === 1, "fpmath takes one operand!", at);
  const accuracy = valueIn(operands[0]);
  demand(accuracy instanceof ConstantFloat, "invalid fpmath accuracy!", at);
  demand(accuracy.type === context.float, "fpmath accuracy must have float type", at);
  demand(
    accuracy.value! > 0 && accuracy.value! < Infinity,
    "fpmath accuracy not a positive number!",
    at,
  );
}

function isTupleOfStrings(node: Metadata | undefined): node is MetadataNode {
  return node instanceof MetadataNode && !(node instanceof DebugNode) &&
    node.operands.every((operand) => operand instanceof MetadataString);
}

function checkAnnotation(node: MetadataNode): void {
  demand(!(node instanceof DebugNode), "annotation must be a tuple");
  demand(node.operands.length > 0, "annotation must have at least one operand");
  demand(
    node.operands.every((operand) =>
      operand instanceof MetadataString || isTupleOfStrings(operand)
    ),
    "operands must be a string or a tuple of strings",
  );
}

/** A memory model relaxation annotation is one tag of two strings, or a list of tags. */
function checkRelaxations(node: MetadataNode, at: Instruction): void {
  const isAccess = isMemoryAccess(at) || at.opcode === "fence" ||
    (at instanceof Call && (mayReadMemory(at) || mayWriteMemory(at)));
  demand(isAccess, "!mmra metadata attached to unexpected instruction kind", at, node);
  const isTag = (tag: Metadata | undefined): boolean =>
    isTupleOfStrings(tag) && tag.operands.length === 2;
  demand(!(node instanceof DebugNode), "!mmra expected to be a metadata tuple", at, node);
  demand(
    isTag(node) || node.operands.every(isTag),
    "!mmra metadata tuple operand is not an MMRA tag",
    at,
    node,
  );
}

function checkAssignment(node: MetadataNode, at: Instruction): void {
  if (!isKind(node, "DIAssignID")) unchecked("a !DIAssignID attachment of another kind");
  const assigns = at.opcode === "alloca" || at.opcode === "store" ||
    (at instanceof Call && at.intrinsic !== undefined);
  demandOfDebugInfo(assigns, "!DIAssignID attached to unexpected instruction kind", at, node);
}
