import { LimitExceeded } from "../../support/errors.ts";
import { mebibytes } from "../../support/limits.ts";
import { MAX_SEARCH_BYTES } from "../limits.ts";

/** The (state, offset) pairs that a search has been through: a bit each, from offset `base` on. */
export class Visited {
  #bits = new Uint8Array(64);

  constructor(readonly stateCount: number, readonly base: number) {}

  /** Records a pair and says whether it is new. */
  add(state: number, offset: number): boolean {
    const index = (offset - this.base) * this.stateCount + state;
    if (index >= this.#bits.length * 8) this.#grow(Math.floor(index / 8) + 1);
    const bit = 1 << (index & 7);
    if (this.#bits[index >>> 3] & bit) return false;
    this.#bits[index >>> 3] |= bit;
    return true;
  }

  #grow(size: number): void {
    if (size > MAX_SEARCH_BYTES) {
      throw new LimitExceeded(`regex search that needs over ${mebibytes(MAX_SEARCH_BYTES)}`);
    }
    const bits = new Uint8Array(Math.min(size * 2, MAX_SEARCH_BYTES));
    bits.set(this.#bits);
    this.#bits = bits;
  }
}
