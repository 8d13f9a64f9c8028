// The directory of one run: `%t` of each test, and below `workers/` what each worker keeps.

import { join, resolve } from "node:path";
import { statIfPresent } from "../../support/files.ts";
import { ProcessGroups } from "../shell/programs/process_groups.ts";

/** Waits until its input closes, which happens however lowlit ends. */
const CLEAN_UP = `read _
for group in "$0"/workers/*/groups/[0-9]*; do kill -s KILL -- "-\${group##*/}"; done
command -p rm -rf "$0"`;

/** The path is not made until a test needs it. */
export class Scratch {
  readonly root: string;
  readonly #cleaner: Deno.ChildProcess | undefined;
  #workers = 0;

  constructor() {
    const temporary = Deno.env.get("TEST_TMPDIR") || Deno.env.get("TMPDIR") || "/tmp";
    this.root = resolve(temporary, `lowlit-${Math.random().toString(36).slice(2, 12)}`);
    this.#cleaner = startCleaner(this.root);
  }

  /** A new directory for a worker's own files. */
  forWorker(): string {
    return join(this.root, "workers", String(this.#workers++));
  }

  async remove({ keepsTestFiles }: { keepsTestFiles: boolean }): Promise<void> {
    const path = keepsTestFiles ? join(this.root, "workers") : this.root;
    try {
      if (statIfPresent(path)) Deno.removeSync(path, { recursive: true });
    } catch {
      // A test may leave a directory that nobody can enter. That must not cost the run its verdicts.
    }
    this.#cleaner?.kill("SIGKILL");
    await this.#cleaner?.status;
    await this.#cleaner?.stdin.close().catch(() => {});
  }
}

export function groupsOf(workerDirectory: string): ProcessGroups {
  return new ProcessGroups(join(workerDirectory, "groups"));
}

/** lowlit cannot always clean up itself: `deno test` exits at once on Ctrl-C. */
function startCleaner(root: string): Deno.ChildProcess | undefined {
  if (Deno.permissions.querySync({ name: "run" }).state !== "granted") return undefined;
  return new Deno.Command("/bin/sh", {
    args: ["-c", CLEAN_UP, root],
    stdin: "piped",
    stdout: "null",
    stderr: "null",
    detached: true,
  }).spawn();
}
