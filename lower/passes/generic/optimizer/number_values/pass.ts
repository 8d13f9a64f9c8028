// Value numbering: an instruction that repeats one which dominates it is replaced by that one.
// Reads of memory are matched only along a path without joins, and without writes between.

import { placeOf, variableType } from "../../../../analysis/address.ts";
import type { DominatorTree } from "../../../../analysis/dominators.ts";
import {
  hasSideEffects,
  isConvergent,
  isSimpleAccess,
  mayReadMemory,
  mayWriteMemory,
  readsConstantMemory,
} from "../../../../analysis/effects.ts";
import type { BasicBlock } from "../../../../ir/block.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import type { Instruction, Load, Store } from "../../../../ir/instructions.ts";
import type { Value } from "../../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../../manager/pass.ts";
import { Computations, haveSameAttachments } from "./computations.ts";

/** What a load or a store has shown a place to hold. */
interface Contents {
  readonly value: Value;
  readonly access: Load | Store;
  readonly state: number;
}

export const numberValues: FunctionPass = {
  name: "lowlit-number-values",
  title: "Number Values",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    const tree = context.analysesOf(fn).dominators;
    const known = new KnownValues(tree);
    let changed = false;
    for (const block of tree.preOrder()) {
      known.enter(block);
      for (let at = block.instructions.first; at; at = at.next) {
        const earlier = known.visit(at);
        if (!earlier) continue;
        at.replaceWith(earlier);
        changed = true;
      }
    }
    return changed;
  },
};

/** What has been computed so far on a walk down the dominator tree. */
class KnownValues {
  readonly #computations: Computations;
  readonly #contents = new Map<Value, Contents>();
  readonly #statesAtEnd = new Map<BasicBlock | undefined, number>();
  #block: BasicBlock | undefined;
  /** Changes whenever memory may have. */
  #state = 0;
  #lastState = 0;

  constructor(private readonly tree: DominatorTree) {
    this.#computations = new Computations(tree);
  }

  enter(block: BasicBlock): void {
    this.#statesAtEnd.set(this.#block, this.#state);
    this.#block = block;
    this.#state = block.hasOneUse
      ? this.#statesAtEnd.get(this.tree.parent(block))!
      : ++this.#lastState;
  }

  /** Gives an earlier value that can stand for the instruction, or else takes note of it. */
  visit(at: Instruction): Value | undefined {
    this.#computations.number(at);
    if (hasSideEffects(at)) {
      if (mayWriteMemory(at)) this.#state = ++this.#lastState;
      if (at.opcode === "store" && keepsWhatIsStored(at)) this.#note(at, at.value);
      return undefined;
    }
    if (at.opcode === "load") return this.#read(at);
    if (at.opcode === "alloca" || isConvergent(at)) return undefined;
    const state = mayReadMemory(at) && !readsConstantMemory(at) ? this.#state : 0;
    const earlier = this.#computations.findOrAdd(at, state);
    if (earlier) earlier.flags &= at.flags;
    return earlier;
  }

  #read(load: Load): Value | undefined {
    const known = this.#contents.get(load.pointer);
    const fits = known?.state === this.#state && known.value.type === load.type &&
      this.tree.dominates(known.access.parent!, load.parent!) &&
      haveSameAttachments(known.access, load);
    if (fits) return known.value;
    this.#note(load, load);
    return undefined;
  }

  #note(access: Load | Store, value: Value): void {
    this.#contents.set(access.pointer, { access, value, state: this.#state });
  }
}

/** A buffer may convert what is stored, or drop it when it is out of bounds. A variable does not. */
function keepsWhatIsStored(store: Store): boolean {
  const { base } = placeOf(store.pointer, store.function.parent!.layout);
  return isSimpleAccess(store) && variableType(base) !== undefined;
}
