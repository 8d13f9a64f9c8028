// The files that programs read and write directly. Only node:fs gives descriptors that a child can
// inherit.

import fs from "node:fs";
import { fromArray } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { errorReason, FileError, type Files } from "../../../support/files.ts";
import { MAX_FILE_BYTES, mebibytes } from "../../../support/limits.ts";
import type { Sink } from "../../../support/tool.ts";
import type { FileTarget } from "../stage.ts";

const FLAGS = { read: "r", write: "w", append: "a" };

export class Descriptors {
  readonly #open: number[] = [];
  readonly #spools = new Map<Sink | FileTarget, number>();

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

  /** A nameless file that stands in for a sink, so that two streams reach it in order. */
  spool(sink: Sink): number {
    const path = Deno.makeTempFileSync({ prefix: "lowlit-" });
    const descriptor = fs.openSync(path, "a+");
    Deno.removeSync(path);
    this.#open.push(descriptor);
    this.#spools.set(sink, descriptor);
    return descriptor;
  }

  /** Throws if what was spooled for a sink has grown past the limit. */
  refuseOverflow(sink: Sink | FileTarget): void {
    const spool = this.#spools.get(sink);
    if (spool === undefined || fs.fstatSync(spool).size <= MAX_FILE_BYTES) return;
    throw new LimitExceeded(`output over ${mebibytes(MAX_FILE_BYTES)}`);
  }

  /** Moves what was spooled for a sink, if anything, into it. */
  drain(sink: Sink | FileTarget): void {
    const spool = this.#spools.get(sink);
    if (spool === undefined || !("write" in sink)) return;
    this.refuseOverflow(sink);
    const { size } = fs.fstatSync(spool);
    const chunk = new Uint8Array(Math.min(size, 2 ** 20));
    for (let at = 0; at < size; at += chunk.length) {
      sink.write(fromArray(chunk.subarray(0, fs.readSync(spool, chunk, 0, chunk.length, at))));
    }
  }

  [Symbol.dispose](): void {
    for (const descriptor of this.#open) fs.closeSync(descriptor);
  }
}
