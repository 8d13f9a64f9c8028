// LLVM's early common-subexpression elimination. Going down the dominator tree, it deletes dead
// instructions, reuses equal ones and forwards memory. LLVM also simplifies each instruction; here
// each must be shown to have no simpler form.

import type { Bytes } from "../../../../support/bytes.ts";
import { predecessors } from "../../../analysis/cfg.ts";
import { DominatorTree } from "../../../analysis/dominators.ts";
import { mayReadMemory, mayWriteMemory } from "../../../analysis/effects.ts";
import { isDead } from "../../../edit/dead_code.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { Constant, Undef } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Call, isInstruction, Load, type Phi, Store } from "../../../ir/instructions.ts";
import type { Pass, PassFactory } from "../../../manager/pass.ts";
import { cannotTell, isPlain } from "../known_subset.ts";
import { Expressions } from "./expressions.ts";
import { Memory } from "./memory.ts";
import { Samples } from "./samples.ts";

const NAME = "early-cse";

export const earlyCse: PassFactory = {
  name: NAME,
  create(parameters: readonly Bytes[]): Pass | Bytes {
    const unknown = parameters.find((parameter) => !/^(no-)?memssa$/.test(parameter));
    if (unknown !== undefined) return `invalid EarlyCSE pass parameter '${unknown}'`;
    const runOnFunction = (fn: IrFunction): void => eliminate(fn, parameters.at(-1) === "memssa");
    return { name: NAME, title: "Early CSE", skipsOptNone: true, runOnFunction };
  },
};

function eliminate(fn: IrFunction, tellsMemoryApart: boolean): void {
  const tree = new DominatorTree(fn);
  const expressions = new Expressions(tree);
  const memory = new Memory(tree, tellsMemoryApart, expressions);
  const samples = new Samples(fn);
  const blocks = tree.preOrder();
  for (const block of blocks) {
    checkCondition(block);
    memory.enter(block);
    for (const at of block.instructions) {
      const isSpecial = !isPlain(at) || (at.opcode === "phi" && !at.isUsed);
      if (isSpecial || (at instanceof Call && mayFold(at))) cannotTell(NAME, at);
      if (isDead(at)) at.erase();
      else if (samples.maySimplify(at)) cannotTell(NAME, at);
      else if (at instanceof Load) memory.load(at);
      else if (at instanceof Store) memory.store(at);
      else if (at instanceof Call && touchesMemory(at)) memory.call(at);
      else expressions.reuse(at);
    }
  }
  // Whether LLVM sees a phi's values become one depends on the order in which it takes the blocks.
  for (const block of blocks) {
    for (const phi of block.phis()) if (hasOneValue(phi)) cannotTell(NAME, phi);
  }
}

/** LLVM computes the C library's mathematics on constants, and knows it to have no side effects. */
function mayFold({ args, callee }: Call): boolean {
  return !callee.name.startsWith("llvm.dx.") && args.some(({ type }) => type.kind === "float") &&
    args.every((value) => value instanceof Constant);
}

function touchesMemory(call: Call): boolean {
  return mayReadMemory(call) || mayWriteMemory(call) || call.type.kind === "void";
}

function hasOneValue(phi: Phi): boolean {
  return new Set(phi.operands.filter((value) => value !== phi && !(value instanceof Undef))).size <
    2;
}

/** LLVM gives the condition that leads to a block, and its parts, their known values there. */
function checkCondition(block: BasicBlock): void {
  const [from, other] = predecessors(block);
  const branch = other ? undefined : from?.terminator;
  if (branch?.opcode !== "br" || !isInstruction(branch.condition)) return;
  const { condition } = branch;
  if (!condition.hasOneUse || /^(and|or|select)$/.test(condition.opcode)) cannotTell(NAME, branch);
}
