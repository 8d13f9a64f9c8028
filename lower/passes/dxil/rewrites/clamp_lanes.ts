// A lane number out of range only gives poison, so an optimizer may move a vector's indexing ahead
// of the test that guards it. Lowering turns the indexing into a memory access, which may not be out
// of range. So the number is clamped wherever the result might go unused.

import { hasSideEffects } from "../../../analysis/effects.ts";
import { PostDominatorTree } from "../../../analysis/dominators.ts";
import { Builder } from "../../../edit/builder.ts";
import { constantInt } from "../../../ir/constants.ts";
import { type Instruction, Phi } from "../../../ir/instructions.ts";
import { memberCount, scalarBits } from "../../../ir/types.ts";
import type { Use } from "../../../ir/value.ts";
import type { FunctionPass } from "../../../manager/pass.ts";
import { hasVariableLane } from "../data_scalarization/variable_lanes.ts";

/** How many users are followed before the lane is clamped anyway. */
const MAX_USERS = 64;

export const clampLanes: FunctionPass = {
  name: "lowlit-clamp-lanes",
  title: "Clamp lane numbers that may be speculative",
  keeps: "all",
  runOnFunction(fn) {
    let tree: PostDominatorTree | undefined;
    for (const at of fn.instructions().filter(hasVariableLane)) {
      const slot = at.slots.at(-1)!;
      const [lane, count] = [slot.value, memberCount(at.operand(0).type)];
      if (count >= 2 ** scalarBits(lane.type)) continue;
      if (isSurelyUsed(at, tree ??= new PostDominatorTree(fn))) continue;
      const build = Builder.before(at);
      const fits = build.compare("ult", lane, constantInt(lane.type, count));
      slot.set(build.select(fits, lane, constantInt(lane.type, 0)));
    }
  },
};

/** Whether poison in a value always gets to a store, a call, a branch or a return. */
function isSurelyUsed(value: Instruction, tree: PostDominatorTree): boolean {
  const poisoned = new Set([value]);
  for (const at of poisoned) {
    if (hasSideEffects(at) || at.isTerminator) return true;
    if (poisoned.size > MAX_USERS) break;
    for (const use of at.uses()) {
      const user = use.user as Instruction;
      if (passesPoisonOn(use) && tree.dominates(user.parent!, at.parent!)) poisoned.add(user);
    }
  }
  return false;
}

function passesPoisonOn({ user, index }: Use): boolean {
  const { opcode } = user as Instruction;
  if (user instanceof Phi) {
    return user.blocks[index].terminator!.operandCount === 1 &&
      user.blocks[index] === (user.operand(index) as Instruction).parent;
  }
  return opcode === "select" ? index === 0 : opcode !== "freeze";
}
