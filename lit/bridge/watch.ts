// `deno test --watch` reruns a module only when that module or one of its imports changes, and ends
// all that the module started once its tests are done. So a process of its own waits for a change
// to the tests, and then touches the module.

import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { statIfPresent } from "../../support/files.ts";
import { entriesOf, filesBelow } from "../../support/directories.ts";
import type { Toolbox } from "../toolbox.ts";

/** Files and directories, and how deep each directory is watched. */
export interface Watched {
  readonly trees: string[];
  readonly folders: string[];
}

interface Request extends Watched {
  /** The id of the `deno test` process. */
  readonly parent: number;
  readonly module: string;
  /** When the module's tests ended. What changed before then may be their own output. */
  readonly endedAt: number;
  /** Whether a test's file changed even earlier, while they ran. */
  readonly isStale: boolean;
}

/** An editor's files, and a test's own. */
export const UNWATCHED = /\/\.[^/]*$|\/(\.git|Output)(\/|$)|(~|\.tmp|\.sw.|\/4913)$/;

/** An editor saves in several steps. */
export const SETTLE_MILLISECONDS = 100;

const POLL_MILLISECONDS = 500;

/** The directories that some paths name, or that their files lie in. */
export function treesOf(paths: readonly string[]): string[] {
  const trees = paths.map((path) => statIfPresent(path)?.isDirectory ? path : dirname(path));
  return [...new Set(trees.map((tree) => resolve(tree)))];
}

export function hasChangedSince(time: number, path: string): boolean {
  return (statIfPresent(path)?.mtime?.getTime() ?? 0) > time;
}

/** Has the main module, whose tests have just ended, run again after the next change. */
export function rerunOnChange(watched: Watched, isStale: boolean, toolbox: Toolbox): void {
  const module = fileURLToPath(Deno.mainModule);
  const request: Request = { ...watched, parent: Deno.pid, module, endedAt: Date.now(), isStale };
  const [program, ...args] = toolbox.commandFor(toolbox.watcherUrl);
  const options = { args: [...args, JSON.stringify(request)], detached: true };
  new Deno.Command(program, { ...options, stdin: "null", stdout: "null" }).spawn().unref();
}

/** The whole life of the process that {@link rerunOnChange} starts. */
export async function touchOnChange(request: Request): Promise<never> {
  const { parent, module, endedAt } = request;
  const [trees, folders] = [request.trees, request.folders].map((all) => all.filter(statIfPresent));
  setInterval(() => {
    // After a rerun, another such process takes over.
    if (Deno.ppid !== parent || hasChangedSince(endedAt, module)) Deno.exit();
  }, POLL_MILLISECONDS);
  const changes = [Deno.watchFs(trees), Deno.watchFs(folders, { recursive: false })].map(
    nextChange,
  );
  const files = [
    ...trees.flatMap(filesBelow),
    ...folders.flatMap((folder) => entriesOf(folder).map((name) => join(folder, name))),
  ];
  const hasMissedOne = files.some((path) =>
    !UNWATCHED.test(path) && hasChangedSince(endedAt, path)
  );
  if (!request.isStale && !hasMissedOne) await Promise.race(changes);
  await new Promise((done) => setTimeout(done, SETTLE_MILLISECONDS));
  if (!hasChangedSince(endedAt, module)) Deno.utimeSync(module, new Date(), new Date());
  Deno.exit();
}

async function nextChange(watcher: Deno.FsWatcher): Promise<void> {
  for await (const { kind, paths } of watcher) {
    if (kind !== "access" && paths.some((path) => !UNWATCHED.test(path))) return;
  }
}
