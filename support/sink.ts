import type { Bytes } from "./bytes.ts";
import { LimitExceeded } from "./errors.ts";
import { MAX_FILE_BYTES, mebibytes } from "./limits.ts";
import type { Sink } from "./tool.ts";

/** A sink that keeps what it is given, up to the limit on a file's size. */
export class BufferSink implements Sink {
  #bytes: Bytes = "";

  write(bytes: Bytes): void {
    if (this.#bytes.length + bytes.length > MAX_FILE_BYTES) {
      // Emptied, so that the refusal itself can still be written.
      this.#bytes = "";
      throw new LimitExceeded(`output over ${mebibytes(MAX_FILE_BYTES)}`);
    }
    this.#bytes += bytes;
  }

  /** All that was written. */
  get bytes(): Bytes {
    return this.#bytes;
  }
}
