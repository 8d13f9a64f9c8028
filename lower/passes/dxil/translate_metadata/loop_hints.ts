// DXIL knows three loop hints, and a loop may have one of them.

import { ConstantInt } from "../../../ir/constants.ts";
import { type Metadata, MetadataNode, stringIn, valueIn } from "../../../ir/metadata.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { reportFault } from "./entry_records.ts";

const COUNT = "llvm.loop.unroll.count";
const DISABLE = "llvm.loop.unroll.disable";
const FULL = "llvm.loop.unroll.full";

/** A new `!llvm.loop` node with only DXIL's hints. Undefined when `node` describes no loop. */
export function translateLoop(node: MetadataNode, context: PassContext): MetadataNode | undefined {
  if (!isLoopNode(node)) return undefined;
  // A loop's node may only hand on to another, and the last of such a chain has the hints.
  const chain = new Set([node]);
  for (node of chain) if (isLoopNode(node.operands[1])) chain.add(node.operands[1]);
  const hints = node.operands.slice(1).filter((operand) => isValidHint(operand, context));
  if (hints.length > 1) reportLoopFault(context, "Provided conflicting hints");
  const loop = new MetadataNode(node.context, [undefined, ...hints], true);
  loop.operands[0] = loop;
  return loop;
}

function isLoopNode(metadata: Metadata | undefined): metadata is MetadataNode {
  return metadata instanceof MetadataNode && metadata.operands[0] === metadata;
}

function isValidHint(hint: Metadata | undefined, context: PassContext): boolean {
  if (!(hint instanceof MetadataNode)) return false;
  const { operands } = hint;
  const name = stringIn(operands[0]);
  if (name === COUNT) {
    if (operands.length === 2 && valueIn(operands[1]) instanceof ConstantInt) return true;
    const rule = "must have 2 operands and the second must be a constant integer";
    reportLoopFault(context, `"${COUNT}" ${rule}`);
  } else if (name === DISABLE || name === FULL) {
    if (operands.length === 1) return true;
    reportLoopFault(context, `"${DISABLE}" and "${FULL}" must be provided as a single operand`);
  }
  return false;
}

function reportLoopFault(context: PassContext, message: string): void {
  reportFault(context, `Invalid "llvm.loop" metadata: ${message}`);
}
