// What memory is known to hold. Each write starts a new generation, as does a block with several
// ways in. With `memssa`, LLVM looks past the writes that cannot touch what is read.

import { variableType } from "../../../analysis/address.ts";
import { predecessors } from "../../../analysis/cfg.ts";
import type { DominatorTree } from "../../../analysis/dominators.ts";
import { mayReadMemory, mayWriteMemory, memoryEffectsOf } from "../../../analysis/effects.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { Argument, GlobalVariable } from "../../../ir/globals.ts";
import { Call, type Load, Store } from "../../../ir/instructions.ts";
import { Access } from "../../../ir/memory_effects.ts";
import type { Value } from "../../../ir/value.ts";
import { cannotTell } from "../known_subset.ts";
import { type Expressions, merge, ScopedTable } from "./expressions.ts";

/** Well below the number of writes after which LLVM stops looking. */
const MAX_WRITES_PASSED = 32;

interface Generation {
  /** Undefined where paths join. */
  readonly write?: Store | Call;
  readonly previous?: Generation;
}

interface Known<Source> {
  readonly source: Source;
  readonly generation: Generation;
}

export class Memory {
  readonly #contents: ScopedTable<Value, Known<Load | Store>>;
  readonly #calls: ScopedTable<string, Known<Call>>;
  readonly #generations = new Map<BasicBlock | undefined, Generation>();
  #block: BasicBlock | undefined;
  #generation: Generation = {};
  /** The last store of this block, while nothing can have seen it. */
  #unseen: Store | undefined;

  constructor(
    private readonly tree: DominatorTree,
    private readonly tellsApart: boolean,
    private readonly expressions: Expressions,
  ) {
    this.#contents = new ScopedTable(tree);
    this.#calls = new ScopedTable(tree);
  }

  enter(block: BasicBlock): void {
    this.#generations.set(this.#block, this.#generation);
    const previous = this.#generations.get(this.tree.parent(block))!;
    this.#generation = predecessors(block).length === 1 ? previous : { previous };
    this.#block = block;
    this.#unseen = undefined;
  }

  load(load: Load): void {
    const known = this.#contents.get(load.pointer, load.parent!);
    const value = known?.source instanceof Store ? known.source.value : known?.source;
    if (value?.type === load.type && this.#isCurrent(known!, load)) return load.replaceWith(value);
    this.#contents.set(load.pointer, load.parent!, { source: load, generation: this.#generation });
    this.#unseen = undefined;
  }

  store(store: Store): void {
    const { pointer, value } = store;
    const known = this.#contents.get(pointer, store.parent!);
    if (known?.source === value && this.#isCurrent(known, store)) return store.erase();
    if (this.#unseen?.pointer === pointer && this.#unseen.value.type === value.type) {
      this.#unseen.erase();
    }
    this.#unseen = store;
    this.#generation = { write: store, previous: this.#generation };
    this.#contents.set(pointer, store.parent!, { source: store, generation: this.#generation });
  }

  call(call: Call): void {
    const [reads, writes] = [mayReadMemory(call), mayWriteMemory(call)];
    if (!writes && call.type.kind === "void") cannotTell("early-cse", call);
    if (!reads || !writes) {
      const key = this.expressions.keyOf(call);
      const known = this.#calls.get(key, call.parent!);
      // Releases differ on whether a call that only writes is worth repeating.
      if (known && writes) cannotTell("early-cse", call);
      if (known && this.#isCurrent(known, call)) return merge(call, known.source);
      this.#calls.set(key, call.parent!, { source: call, generation: this.#generation });
    }
    if (writes) this.#generation = { write: call, previous: this.#generation };
    const mayThrow = ![call, call.calledFunction!].some(({ attributes }) =>
      attributes.function.has("nounwind")
    );
    if (mayThrow || reads) this.#unseen = undefined;
  }

  #isCurrent({ generation }: Known<unknown>, access: Load | Store | Call): boolean {
    if (generation === this.#generation) return true;
    if (!this.tellsApart) return false;
    let isSure = true;
    let at = this.#generation;
    for (let left = MAX_WRITES_PASSED; at !== generation; at = at.previous!) {
      if (left-- === 0) cannotTell("early-cse", access);
      // A store that has been deleted was overwritten by a later one.
      const answer = at.write && (at.write.parent ? clobbers(at.write, access) : false);
      if (answer) return false;
      isSure &&= answer === false;
    }
    return isSure || cannotTell("early-cse", access);
  }
}

/** Whether LLVM's alias analysis takes a write to touch an access. Undefined when unsure. */
function clobbers(write: Store | Call, access: Load | Store | Call): boolean | undefined {
  if (access instanceof Call) return undefined;
  const { pointer } = access;
  if (write instanceof Call) {
    const effects = memoryEffectsOf(write);
    if (!((effects.otherwise | effects.at("argmem") | effects.at("errnomem")) & Access.write)) {
      return false;
    }
    return effects.otherwise & Access.write && isExposed(pointer) ? true : undefined;
  }
  if (write.pointer === pointer) return true;
  const [written, read] = [write.pointer, pointer];
  if (variableType(written) && variableType(read)) return false;
  const mayBeOne = isExposed(written) && isExposed(read) &&
    write.value.type === accessedBy(access) &&
    [written, read].every((base) => (variableType(base) ?? write.value.type) === write.value.type);
  return mayBeOne ? true : undefined;
}

function accessedBy(access: Load | Store): Value["type"] {
  return access instanceof Store ? access.value.type : access.type;
}

/** Whether LLVM knows nothing of who else may reach what a pointer points to. */
function isExposed(pointer: Value): boolean {
  if (pointer instanceof GlobalVariable) return !pointer.hasLocalLinkage && !pointer.isConstant;
  return pointer instanceof Argument &&
    (pointer.parent.attributes.params[pointer.index]?.isEmpty ?? true);
}
