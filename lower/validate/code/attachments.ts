// The rules on the metadata that instructions carry.

import type { Instruction } from "../../ir/instructions.ts";
import { integerIn, MetadataNode, stringIn } from "../../ir/metadata.ts";
import type { Rule } from "../rules.ts";
import type { Validation } from "../validation.ts";

const Hint = { branch: 1, flatten: 2, forceCase: 5 } as const;
/** A hint node starts with itself and its name. */
const FIRST_HINT = 2;

export function checkAttachments(instruction: Instruction, validation: Validation): void {
  for (const { kind, node } of instruction.attachments!) {
    const rule = faultIn(kind, node, instruction, validation);
    if (rule) validation.findings.add(rule, instruction);
  }
}

function faultIn(
  kind: string,
  node: MetadataNode,
  instruction: Instruction,
  { shader }: Validation,
): Rule | undefined {
  switch (kind) {
    case "dx.controlflow.hints":
      return hintFault(node, instruction);
    case "dx.precise":
      return markFault(node);
    case "dx.nonuniform":
      if (!shader.isLibrary) return "META.USED";
      return instruction.opcode === "getelementptr" ? markFault(node) : "META.WELLFORMED";
    case "llvm.loop":
      return isLoopHint(node) ? undefined : "META.WELLFORMED";
    case "tbaa":
    case "range":
    case "noalias":
    case "alias.scope":
      return undefined;
    default:
      return "META.USED";
  }
}

/** A mark is the node `!{i32 1}`. */
function markFault({ operands }: MetadataNode): Rule | undefined {
  const value = integerIn(operands[0]);
  if (operands.length !== 1 || value === undefined) return "META.WELLFORMED";
  return value === 1 ? undefined : "META.VALUERANGE";
}

function hintFault({ operands }: MetadataNode, instruction: Instruction): Rule | undefined {
  if (!instruction.isTerminator) return "META.CONTROLFLOWHINTNOTONCONTROLFLOW";
  const hints = operands.slice(FIRST_HINT).map(integerIn);
  if (hints.some((hint) => !Object.values<unknown>(Hint).includes(hint))) {
    return "META.INVALIDCONTROLFLOWHINT";
  }
  if (hints.includes(Hint.branch) && hints.includes(Hint.flatten)) return "META.BRANCHFLATTEN";
  const isMisplaced = hints.includes(Hint.forceCase) && instruction.opcode !== "switch";
  return isMisplaced ? "META.FORCECASEONSWITCH" : undefined;
}

/** A loop's node holds itself and at most one hint, which may be another loop's node. */
function isLoopHint(loop: MetadataNode): boolean {
  const seen = new Set<MetadataNode>();
  let node = loop;
  for (; node.operands[0] === node && !seen.has(node); node = node.operands[1] as MetadataNode) {
    seen.add(node);
    if (node.operands.length === 1) return true;
    if (node.operands.length > 2 || !(node.operands[1] instanceof MetadataNode)) return false;
  }
  const { operands } = node;
  const name = node === loop || operands.length > 2 ? undefined : stringIn(operands[0]);
  return name === "llvm.loop.unroll.full" || name === "llvm.loop.unroll.disable" ||
    (name === "llvm.loop.unroll.count" && integerIn(operands[1]) !== undefined);
}
