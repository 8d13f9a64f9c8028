// `!prof`: how often a function is entered, or each way out of an instruction is taken.

import { successors } from "../../analysis/cfg.ts";
import { Call, type Instruction } from "../../ir/instructions.ts";
import { integerIn, type MetadataNode, stringIn, valueIn } from "../../ir/metadata.ts";
import { demand, hasLaterRules, unchecked } from "../complaint.ts";

/** The name that the node starts with. */
function kindOf(node: MetadataNode): string {
  demand(node.operands.length > 0, "!prof annotations should have at least 1 operand", node);
  demand(node.operands[0], "first operand should not be null", node);
  const kind = stringIn(node.operands[0]);
  demand(kind !== undefined, "expected string with name of the !prof annotation", node);
  if (kind === "unknown" && hasLaterRules(node.context)) unchecked("an unknown profile");
  return kind;
}

export function checkEntryCount(node: MetadataNode): void {
  const isUnknown = node.operands.length > 0 && kindOf(node) === "unknown";
  demand(
    !isUnknown || node.operands.length > 1,
    "'unknown' !prof metadata should appear only on instructions supporting the 'branch_weights' metadata",
    node,
  );
  demand(node.operands.length >= 2, "!prof annotations should have no less than 2 operands", node);
  demand(
    /^(synthetic_)?function_entry_count$/.test(kindOf(node)),
    "first operand should be 'function_entry_count' or 'synthetic_function_entry_count'",
    node,
  );
  demand(node.operands[1], "second operand should not be null", node);
  demand(valueIn(node.operands[1]), "expected integer argument to function_entry_count", node);
}

export function checkProfile(node: MetadataNode, at: Instruction): void {
  const kind = kindOf(node);
  const count = weightCount(at);
  if (kind === "unknown") {
    demand(
      count,
      "'unknown' !prof should only appear on instructions on which 'branch_weights' would",
      node,
    );
    demand(node.operands.length === 1, "'unknown' !prof should have no additional operands", node);
    return;
  }
  demand(node.operands.length >= 2, "!prof annotations should have no less than 2 operands", node);
  if (kind === "VP") return checkValueProfile(node, at);
  demand(kind === "branch_weights", "expected either branch_weights or VP profile name", node);
  const weights = node.operands.slice(stringIn(node.operands[1]) === undefined ? 1 : 2);
  demand(count, "!prof branch_weights are not allowed for this instruction", node);
  if (at.opcode === "invoke") {
    demand(
      weights.length === 1 || weights.length === 2,
      "Wrong number of InvokeInst branch_weights operands",
      node,
    );
  } else demand(weights.length === count, "Wrong number of operands", node);
  for (const weight of weights) {
    demand(weight, "second operand should not be null", node);
    demand(integerIn(weight) !== undefined, "!prof brunch_weights operand is not a const int");
  }
}

function weightCount(at: Instruction): number {
  if (/^(br|switch|indirectbr|callbr|invoke)$/.test(at.opcode)) {
    return successors(at.parent!).length;
  }
  return at.opcode === "call" ? 1 : at.opcode === "select" ? 2 : 0;
}

/** Its kind, a total, then pairs of a value and its count. */
function checkValueProfile(node: MetadataNode, at: Instruction): void {
  const kind = integerIn(node.operands[1]);
  demand(node.operands.length >= 5, "invalid value profiling metadata", node);
  demand(kind !== undefined, "VP !prof missing kind argument", node);
  demand(kind <= 2, "Invalid VP !prof kind", node);
  demand(
    node.operands.length % 2 === 1,
    "VP !prof should have an even number of arguments after 'VP'",
    node,
  );
  demand(
    kind === 2 || at instanceof Call,
    "VP !prof indirect call or memop size expected to be applied to CallBase instructions only",
    node,
  );
}
