import { isSpeculatable } from "../../../../analysis/effects.ts";
import { moveInstruction } from "../../../../edit/blocks.ts";
import { Builder } from "../../../../edit/builder.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import { Branch, type Instruction } from "../../../../ir/instructions.ts";
import { scalarBits } from "../../../../ir/types.ts";

/** The instructions of one arm that are cheaper than a branch around them. */
const MAX_ARM_SIZE = 3;

/** Runs both arms of a short `if`, and picks between their results. */
export function turnIntoSelects(head: BasicBlock): boolean {
  const end = head.terminator;
  // An attachment may be the author's wish for a real branch.
  if (!(end instanceof Branch) || !end.condition || end.attachments) return false;
  const { condition, targets } = end;
  const joins = targets.map((target) => joinAfter(target) ?? target);
  const join = joins[0] === targets[1] || joins[0] === joins[1] ? joins[0] : targets[0];
  if (join === head || !targets.every((to, at) => to === join || joins[at] === join)) return false;
  const arms = targets.filter((target) => target !== join);
  const phis = join.phis();
  if (arms.length === 0 || arms[0] === arms[1]) return false;
  if (!phis.every(({ type }) => scalarBits(type) > 0)) return false;

  for (const arm of arms) for (const at of bodyOf(arm)!) hoist(at, end);
  const build = Builder.before(end);
  const sources = targets.map((target) => target === join ? head : target);
  for (const phi of phis) {
    const [ifTrue, ifFalse] = sources.map((from) => phi.incomingFrom(from)!);
    phi.removeIncoming((from) => sources.includes(from));
    phi.addIncoming(ifTrue === ifFalse ? ifTrue : build.select(condition, ifTrue, ifFalse), head);
  }
  build.branch(join);
  end.erase();
  for (const arm of arms) arm.erase();
  return true;
}

/** Where a block goes on, if it is an arm that may run either way. */
function joinAfter(arm: BasicBlock): BasicBlock | undefined {
  const end = arm.terminator;
  const isPlain = end instanceof Branch && !end.condition && !end.attachments;
  return isPlain && arm.hasOneUse && bodyOf(arm) ? end.targets[0] : undefined;
}

function bodyOf(arm: BasicBlock): Instruction[] | undefined {
  const body: Instruction[] = [];
  for (let at = arm.instructions.first!; !at.isTerminator; at = at.next!) {
    if (!isSpeculatable(at) || body.push(at) > MAX_ARM_SIZE) return undefined;
  }
  return body;
}

function hoist(at: Instruction, before: Instruction): void {
  at.debugRecords = undefined;
  moveInstruction(at, before.parent!, before);
  // What held for the values that reached a call in its arm may not hold for others.
  if (at.opcode === "call") at.attributes = at.calledFunction?.attributes ?? at.attributes;
}
