// The files that programs read and write directly. Only node:fs gives descriptors that a child can
// inherit.

import fs from "node:fs";
import { errorReason, FileError, type Files } from "../../../support/files.ts";
import type { FileTarget } from "../stage.ts";

const FLAGS = { read: "r", write: "w", append: "a" };

export class Descriptors {
  readonly #open: number[] = [];

  constructor(readonly files: Files) {}

  /** Throws {@link FileError}. */
  open({ path, mode }: FileTarget): number {
    try {
      this.#open.push(fs.openSync(this.files.resolve(path), FLAGS[mode]));
      return this.#open.at(-1)!;
    } catch (error) {
      throw new FileError(path, errorReason(error).replace(/^E[A-Z]+: (.*?),.*/s, "$1"));
    }
  }

  [Symbol.dispose](): void {
    for (const descriptor of this.#open) fs.closeSync(descriptor);
  }
}
