// Each program runs in a process group of its own. The groups of a running test are kept as files,
// so that they can be ended from outside when its thread is stuck or gone.

import { join } from "node:path";
import { statIfPresent } from "../../../support/files.ts";
import { killGroup } from "./process.ts";

/** Once this file exists, a program that is still being started ends at once. */
const CLOSED = "closed";

export class ProcessGroups {
  /** @param directory Made on first use. */
  constructor(readonly directory: string) {}

  add(id: number): void {
    this.#mark(String(id));
    if (statIfPresent(join(this.directory, CLOSED))) killGroup(id);
  }

  /** A command that adds its own group, for a caller that learns the id only when it has ended. */
  adding(argv: readonly string[]): string[] {
    Deno.mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    const script = `: >"$0/$$" && test ! -e "$0/${CLOSED}" && exec "$@"`;
    return ["/bin/sh", "-c", script, this.directory, ...argv];
  }

  delete(id: number): void {
    const path = join(this.directory, String(id));
    if (statIfPresent(path)) Deno.removeSync(path);
  }

  /** Kills every group, and any that is added later. */
  close(): void {
    try {
      this.#mark(CLOSED);
      for (const { name } of Deno.readDirSync(this.directory)) {
        if (name !== CLOSED) killGroup(Number(name));
      }
    } catch {
      // Where nothing can be written, no program has been started.
    }
  }

  #mark(name: string): void {
    Deno.mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    Deno.writeTextFileSync(join(this.directory, name), "");
  }
}
