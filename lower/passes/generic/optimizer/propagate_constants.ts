// Sparse conditional constant propagation. It takes every value to be constant and every block to
// be unreachable until shown otherwise, so it also sees through loops.

import { successors } from "../../../analysis/cfg.ts";
import { foldInstruction } from "../../../analysis/constant_folding.ts";
import { deleteUnreachableBlocks, keepOnlySuccessor } from "../../../edit/blocks.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { Worklist } from "../../../edit/worklist.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { Constant, ConstantInt } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Branch, type Instruction, isInstruction, Switch } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass } from "../../../manager/pass.ts";

/** What is known of a value. Undefined until the code that defines it is reached. */
type State = Constant | "varies" | undefined;

export const propagateConstants: FunctionPass = {
  name: "lowlit-propagate-constants",
  title: "Propagate Constants",
  runOnFunction(fn: IrFunction): boolean {
    const { states } = new Solver(fn);
    const known = fn.instructions().filter(({ ordinal }) => states[ordinal] instanceof Constant);
    for (const at of known) at.replaceAllUsesWith(states[at.ordinal] as Constant);
    let changed = known.length > 0;
    for (const block of fn.blocks) {
      const end = block.terminator!;
      const target = end.operandCount > 1 && chosenTarget(end, end.operand(0));
      if (!target) continue;
      keepOnlySuccessor(block, target);
      changed = true;
    }
    eraseDead(known);
    return deleteUnreachableBlocks(fn) || changed;
  },
};

/** Where a conditional branch or a switch goes for a value, if that is a known integer. */
export function chosenTarget(end: Instruction, value: unknown): BasicBlock | undefined {
  if (!(value instanceof ConstantInt)) return undefined;
  if (end instanceof Branch) return end.targets[value.value ? 0 : 1];
  if (!(end instanceof Switch)) return undefined;
  return end.cases.find((entry) => entry.value === value)?.block ?? end.otherwise;
}

class Solver {
  /** By each instruction's ordinal. */
  readonly states: State[];
  /** For each block that can be reached, the blocks that can branch to it. */
  readonly #edges = new Map<BasicBlock, Set<BasicBlock | undefined>>();
  readonly #pending: Worklist;

  constructor(fn: IrFunction) {
    this.#pending = new Worklist(fn);
    this.states = new Array(this.#pending.size).fill(undefined);
    this.#reach(fn.blocks.first!, undefined);
    for (let at; (at = this.#pending.take());) {
      if (at.isTerminator) this.#follow(at);
      this.#update(at);
    }
  }

  #stateOf(value: Value): State {
    if (isInstruction(value)) return this.states[value.ordinal];
    return value instanceof Constant ? value : "varies";
  }

  #reach(block: BasicBlock, from: BasicBlock | undefined): void {
    const sources = this.#edges.get(block);
    if (sources?.has(from)) return;
    this.#edges.set(block, (sources ?? new Set()).add(from));
    for (const at of sources ? block.phis() : block.instructions) this.#pending.add(at);
  }

  #follow(end: Instruction): void {
    const isChoice = end instanceof Switch || (end instanceof Branch && end.condition);
    const state = isChoice ? this.#stateOf(end.operand(0)) : "varies";
    if (!state) return;
    const chosen = chosenTarget(end, state);
    for (const target of chosen ? [chosen] : successors(end.parent!)) {
      this.#reach(target, end.parent);
    }
  }

  #update(at: Instruction): void {
    const old = this.states[at.ordinal];
    if (old === "varies" || at.type.kind === "void") return;
    const state = meet(old, this.#evaluate(at));
    if (state === old) return;
    this.states[at.ordinal] = state;
    for (let use = at.firstUse; use; use = use.next) {
      const user = use.user as Instruction;
      if (this.#edges.has(user.parent!)) this.#pending.add(user);
    }
  }

  #evaluate(at: Instruction): State {
    const { slots } = at;
    if (at.opcode === "phi") {
      const sources = this.#edges.get(at.parent!)!;
      let state: State;
      for (const { value, index } of slots) {
        if (sources.has(at.blocks[index])) state = meet(state, this.#stateOf(value));
      }
      return state;
    }
    const condition = at.opcode === "select" && this.#stateOf(at.condition);
    if (condition instanceof ConstantInt) return this.#stateOf(at.operand(condition.value ? 1 : 2));
    let varies = false;
    for (let index = 0; index < slots.length; index++) {
      const state = this.#stateOf(slots[index].value);
      if (!state) return undefined;
      varies ||= state === "varies";
    }
    if (varies) return "varies";
    return foldInstruction(at, slots.map(({ value }) => this.#stateOf(value) as Constant)) ??
      "varies";
  }
}

function meet(a: State, b: State): State {
  return !a || !b || a === b ? a ?? b : "varies";
}
