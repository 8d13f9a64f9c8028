import type { Bytes } from "../../support/bytes.ts";

/** How far past what is asked it reads, so that the next lines need no search. */
const WINDOW = 4096;

/** Finds a word from one offset after another. Going forward, it reads little of the text twice. */
export class Lookahead {
  #from = 0;
  #found = -1;
  #isFound = false;

  constructor(readonly text: Bytes, readonly word: Bytes) {}

  /** Where the word next starts, if that is before `end`. Otherwise `end` or more. */
  from(offset: number, end: number = this.text.length): number {
    if (offset > this.#found || offset < this.#from || (!this.#isFound && this.#found < end)) {
      const stop = Math.min(Math.max(end, offset + WINDOW), this.text.length);
      const index = this.text.slice(0, stop + this.word.length).indexOf(
        this.word,
        this.#from = offset,
      );
      this.#isFound = index >= 0;
      this.#found = this.#isFound ? index : stop;
    }
    return this.#found;
  }
}
