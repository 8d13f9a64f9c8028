import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { onFile, writeAll } from "../../support/files.ts";
import { MAX_FILE_BYTES, mebibytes } from "../../support/limits.ts";
import type { Sink } from "../../support/tool.ts";

const BUFFER_BYTES = 2 ** 16;

/** A buffered sink over an open file. Writing and flushing throw `FileError`. */
export class FileSink implements Sink {
  #pending: Bytes = "";
  #total = 0;

  constructor(readonly path: Bytes, readonly file: Pick<Deno.FsFile, "writeSync" | "close">) {}

  write(bytes: Bytes): void {
    if ((this.#total += bytes.length) > MAX_FILE_BYTES) {
      // Reset, so that the refusal itself can still be written.
      this.#total = 0;
      throw new LimitExceeded(`output over ${mebibytes(MAX_FILE_BYTES)}`);
    }
    this.#pending += bytes;
    if (this.#pending.length >= BUFFER_BYTES) this.flush();
  }

  flush(): void {
    const bytes = this.#pending;
    this.#pending = "";
    onFile(this.path, () => writeAll(this.file, bytes));
  }
}
