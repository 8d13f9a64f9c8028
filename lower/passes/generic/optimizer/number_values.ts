// Value numbering: an instruction that repeats one which dominates it is replaced by that one.
// Reads of memory are matched only along a path without joins, and without writes between.

import { placeOf, variableType } from "../../../analysis/address.ts";
import {
  hasSideEffects,
  isConvergent,
  isSimpleAccess,
  mayReadMemory,
  mayWriteMemory,
  readsConstantMemory,
} from "../../../analysis/effects.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { type Instruction, Load, Store } from "../../../ir/instructions.ts";
import { isCommutative } from "../../../ir/opcodes.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

export const numberValues: FunctionPass = {
  name: "lowlit-number-values",
  title: "Number Values",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    const tree = context.analysesOf(fn).dominators;
    const keys = new Keys();
    const seen = new Map<string, { value: Value; block: BasicBlock }>();
    const statesAtEnd = new Map<BasicBlock | undefined, number>();
    let changed = false;
    for (const block of tree.preOrder()) {
      keys.enter(block.hasOneUse ? statesAtEnd.get(tree.parent(block)) : undefined);
      for (const at of block.instructions) {
        if (mayWriteMemory(at)) keys.enter(undefined);
        if (at instanceof Store && keepsWhatIsStored(at)) {
          seen.set(keys.ofRead(at.value.type, at.pointer), { value: at.value, block });
        }
        const key = keys.of(at);
        if (key === undefined) continue;
        const first = seen.get(key);
        if (!first || !tree.dominates(first.block, block)) seen.set(key, { value: at, block });
        else {
          if (!(at instanceof Load)) (first.value as Instruction).flags &= at.flags;
          at.replaceWith(first.value);
          changed = true;
        }
      }
      statesAtEnd.set(block, keys.memoryState);
    }
    return changed;
  },
};

/** A buffer may convert what is stored, or drop it when it is out of bounds. A variable does not. */
function keepsWhatIsStored(store: Store): boolean {
  const { base } = placeOf(store.pointer, store.function.parent!.layout);
  return isSimpleAccess(store) && variableType(base) !== undefined;
}

/** Texts that are equal for instructions which compute the same. */
class Keys {
  /** Changes whenever memory may have. */
  memoryState = 0;
  #states = 0;
  readonly #numbers = new Map<unknown, number>();

  /** Goes on in an earlier state of memory, or in a new one. */
  enter(state: number | undefined): void {
    this.memoryState = state ?? ++this.#states;
  }

  /** Undefined for what may not be merged. */
  of(at: Instruction): string | undefined {
    if (hasSideEffects(at) || isConvergent(at) || at.opcode === "alloca") return undefined;
    const state = mayReadMemory(at) && !readsConstantMemory(at) ? this.memoryState : 0;
    const operands = at.slots.map(({ value }) => this.#number(value));
    if (isCommutative(at.opcode)) operands.sort();
    const attached = at.attachments?.map(({ kind, node }) => kind + node.id) ?? "";
    if (at instanceof Load) return this.ofRead(at.type, at.pointer) + attached;
    return `${at.opcode} ${at.type.id} ${state} ${operands} ${this.#details(at)} ${attached}`;
  }

  ofRead(type: Type, pointer: Value): string {
    return `load ${type.id} ${this.memoryState} ${this.#number(pointer)} `;
  }

  #details(at: Instruction): unknown {
    switch (at.opcode) {
      case "icmp":
      case "fcmp":
        return at.predicate;
      case "getelementptr":
        return at.sourceType.id;
      case "shufflevector":
        return at.mask;
      case "extractvalue":
      case "insertvalue":
        return at.indices;
      case "phi":
        return [at.parent, ...at.blocks].map((block) => this.#number(block));
      case "call":
        return this.#number(at.attributes.result);
      default:
        return "";
    }
  }

  #number(item: unknown): number {
    return this.#numbers.get(item) ?? this.#numbers.set(item, this.#numbers.size).size - 1;
  }
}
