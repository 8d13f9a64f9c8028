// Counts a loop's rounds by running its counters on constants.

import { foldInstruction } from "../../../../analysis/constant_folding.ts";
import type { DominatorTree } from "../../../../analysis/dominators.ts";
import type { Loop } from "../../../../analysis/loops.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import { Constant } from "../../../../ir/constants.ts";
import { isInstruction, Phi } from "../../../../ir/instructions.ts";
import type { Value } from "../../../../ir/value.ts";
import { chosenTarget } from "../propagate_constants.ts";

/** How long a chain of instructions may lead from a counter to the test that ends the loop. */
const MAX_DEPTH = 32;

type Round = Map<Value, Constant | undefined>;

/** The most times that the header runs. Undefined when that is not known to be within `most`. */
export function maxRounds(loop: Loop, tree: DominatorTree, most: number): number | undefined {
  const blocks = new Set(loop.blocks());
  const tests = loop.ownBlocks.filter((block) =>
    block.terminator!.operandCount > 1 && loop.latches.every((end) => tree.dominates(block, end))
  );
  const phis = loop.header.phis();
  const next = (isBackEdge: boolean, round: Round): Round =>
    new Map(phis.map((phi) => {
      const values = phi.operands.filter((_, at) => blocks.has(phi.blocks[at]) === isBackEdge)
        .map((value) => evaluate(value, round));
      return [phi, values.every((value) => value === values[0]) ? values[0] : undefined];
    }));
  let round = next(false, new Map());
  for (let count = 1; count <= most; count++) {
    const targets = tests.map((test) => targetOf(test, round));
    if (targets.some((target) => target && !blocks.has(target))) return count;
    if (!targets.some(Boolean)) return undefined;
    round = next(true, round);
  }
  return undefined;
}

function targetOf({ terminator }: BasicBlock, round: Round): BasicBlock | undefined {
  return chosenTarget(terminator!, evaluate(terminator!.operand(0), round));
}

function evaluate(value: Value, round: Round, depth = 0): Constant | undefined {
  if (value instanceof Constant) return value;
  if (round.has(value) || !isInstruction(value) || value instanceof Phi || depth > MAX_DEPTH) {
    return round.get(value);
  }
  const operands = value.operands.map((operand) => evaluate(operand, round, depth + 1));
  const isKnown = operands.every((operand) => operand !== undefined);
  const result = isKnown ? foldInstruction(value, operands) : undefined;
  round.set(value, result);
  return result;
}
