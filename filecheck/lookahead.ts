import type { Bytes } from "../support/bytes.ts";

/** Finds a word from one offset after another. Going forward, it reads no part of the text twice. */
export class Lookahead {
  #from = 0;
  #found = -1;

  constructor(readonly text: Bytes, readonly word: Bytes) {}

  /** Where the word next starts, or else the end of the text. */
  from(offset: number): number {
    if (offset > this.#found || offset < this.#from) {
      const index = this.text.indexOf(this.word, this.#from = offset);
      this.#found = index < 0 ? this.text.length : index;
    }
    return this.#found;
  }
}
