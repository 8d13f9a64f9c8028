import type { IrFunction } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";

/**
 * A queue that holds each instruction of a function at most once. It numbers them from 0 in their
 * `ordinal`, and so may be given none that is made later.
 */
export class Worklist {
  readonly #queue: Instruction[] = [];
  readonly #isQueued: Uint8Array;
  #next = 0;
  /** How many instructions the function has. */
  readonly size: number;

  constructor(fn: IrFunction) {
    const all = fn.instructions();
    for (let index = 0; index < all.length; index++) all[index].ordinal = index;
    this.size = all.length;
    this.#isQueued = new Uint8Array(all.length);
  }

  add(at: Instruction): void {
    if (this.#isQueued[at.ordinal]) return;
    this.#isQueued[at.ordinal] = 1;
    this.#queue.push(at);
  }

  take(): Instruction | undefined {
    if (this.#next === this.#queue.length) return undefined;
    const at = this.#queue[this.#next++];
    this.#isQueued[at.ordinal] = 0;
    return at;
  }
}
