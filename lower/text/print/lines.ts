// Lines are joined a few hundred at a time, so that the pieces of each die young however long the
// module is.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { MAX_FILE_BYTES, mebibytes } from "../../../support/limits.ts";

const LINES_PER_CHUNK = 256;

export class Lines {
  readonly #chunks: Bytes[] = [];
  #lines: Bytes[] = [];
  #size = 0;

  add(line: Bytes): void {
    this.#size += line.length + 1;
    if (this.#size > MAX_FILE_BYTES) {
      throw new LimitExceeded(`a module whose text is over ${mebibytes(MAX_FILE_BYTES)}`);
    }
    if (this.#lines.length === LINES_PER_CHUNK) {
      this.#chunks.push(this.#lines.join("\n"));
      this.#lines = [];
    }
    this.#lines.push(line);
  }

  /** A line for each item, after an empty one if there are any. */
  section<Item>(items: Iterable<Item>, line: (item: Item, index: number) => Bytes): void {
    let index = 0;
    for (const item of items) {
      if (index === 0) this.add("");
      this.add(line(item, index++));
    }
  }

  get text(): Bytes {
    return this.#chunks.concat(this.#lines, "").join("\n");
  }
}
