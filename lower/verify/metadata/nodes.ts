// Walks the nodes that the module can reach, each once.

import { Constant } from "../../ir/constants.ts";
import type { Instruction } from "../../ir/instructions.ts";
import {
  DebugNode,
  type Metadata,
  MetadataNode,
  type MetadataValue,
  stringIn,
  valueIn,
} from "../../ir/metadata.ts";
import { ownerOf } from "../../text/print/value.ts";
import { demand, demandOfDebugInfo, hasLaterRules, unchecked } from "../complaint.ts";
import { isKind } from "../debug/kinds.ts";
import { checkDebugNode } from "../debug/nodes.ts";
import type { Findings } from "../findings.ts";

/** @param allowsLocations Whether a `!DILocation` may be an operand of these nodes. */
export function checkNodes(root: Metadata, findings: Findings, allowsLocations = false): void {
  if (!(root instanceof MetadataNode) || findings.hasMet("node", root)) return;
  for (const pending = [root]; pending.length > 0;) {
    const node = pending.pop()!;
    if (!findings.isNew("node", node)) continue;
    if (node instanceof DebugNode) findings.check(checkDebugNode, node);
    else if (
      stringIn(node.operands[0]) === "llvm.loop.estimated_trip_count" && hasLaterRules(node.context)
    ) {
      unchecked("an estimated trip count");
    }
    if (!allowsLocations) findings.check(checkHasNoLocation, node);
    for (let index = node.operands.length - 1; index >= 0; index--) {
      const operand = node.operands[index];
      if (operand instanceof MetadataNode) pending.push(operand);
    }
  }
}

function checkHasNoLocation(node: MetadataNode): void {
  const location = node.operands.find((operand) => isKind(operand, "DILocation"));
  demandOfDebugInfo(!location, "DILocation not allowed within this metadata node", node, location);
}

export function checkMetadataArgument(
  { metadata }: MetadataValue,
  user: Instruction,
  findings: Findings,
): void {
  const value = valueIn(metadata);
  if (value && !(value instanceof Constant)) {
    demand(
      ownerOf(value) === user.function,
      "function-local metadata used in wrong function",
      metadata,
    );
  }
  checkNodes(metadata, findings);
}
