// The files that programs read and write directly. Only node:fs gives descriptors that a child can
// inherit, and it is slow to load, so it is loaded when the first one is needed.

import { fromArray } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { errorReason, FileError, type Files } from "../../support/files.ts";
import { MAX_FILE_BYTES, mebibytes } from "../../support/limits.ts";
import type { Sink } from "../../support/tool.ts";
import type { FileTarget } from "./stage.ts";

let fs: typeof import("node:fs");

const FLAGS = { read: "r", write: "w", append: "a" };

export class Descriptors {
  readonly #open: number[] = [];
  readonly #spools = new Map<Sink | FileTarget, number>();

  /** Throws {@link FileError}. */
  async open({ path, mode }: FileTarget, files: Files): Promise<number> {
    fs ??= await import("node:fs");
    try {
      this.#open.push(fs.openSync(files.resolve(path), FLAGS[mode]));
      return this.#open.at(-1)!;
    } catch (error) {
      throw new FileError(path, errorReason(error).replace(/^E[A-Z]+: (.*?),.*/s, "$1"));
    }
  }

  /** A nameless file that stands in for a sink, so that two streams reach it in order. */
  async spool(sink: Sink): Promise<number> {
    fs ??= await import("node:fs");
    const path = Deno.makeTempFileSync({ prefix: "lowlit-" });
    const descriptor = fs.openSync(path, "a+");
    Deno.removeSync(path);
    this.#open.push(descriptor);
    this.#spools.set(sink, descriptor);
    return descriptor;
  }

  /** The refusal, once a spool has grown past the limit. */
  get overflow(): LimitExceeded | undefined {
    const over = this.#spools.values().some((spool) => fs.fstatSync(spool).size > MAX_FILE_BYTES);
    return over ? new LimitExceeded(`output over ${mebibytes(MAX_FILE_BYTES)}`) : undefined;
  }

  /** Moves what was spooled for a sink, if anything, into it. */
  drain(sink: Sink | FileTarget): void {
    const spool = this.#spools.get(sink);
    if (spool === undefined || !("write" in sink)) return;
    const { overflow } = this;
    if (overflow) throw overflow;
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
