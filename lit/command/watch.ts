// `--watch`. A changed test reruns by itself. Any other file reruns the tests that could depend on
// it: those in and below its directory, or all of them for a tool.

import { dirname, resolve } from "node:path";
import { SETTLE_MILLISECONDS, treesOf, UNWATCHED } from "../bridge/watch.ts";
import type { Flags } from "../options/flags.ts";
import { diagnosticPrinter, print } from "../output.ts";
import type { Test } from "../run/found.ts";
import { UsageError } from "../usage_error.ts";

export interface WatchOptions {
  readonly flags: Flags;
  readonly signal: AbortSignal;
  readonly find: () => Promise<Test[]>;
  readonly run: (tests: readonly Test[]) => Promise<unknown>;
}

/** Any other file that changes while tests run is taken for their own litter. */
const SOURCE = /\/Inputs\/|\.([cm]?[jt]s|cfg|py)$/;

/** Runs the tests, and then those that each change affects, until the signal. */
export async function watchTests(tests: readonly Test[], options: WatchOptions): Promise<void> {
  const { flags, signal, find, run } = options;
  const programs = tests.flatMap(({ settings }) => Object.values(settings.programs ?? {}));
  const tools = [...new Set([...flags.values("tools"), ...programs.map(dirname)])]
    .map((directory) => resolve(directory));
  const written = ["output", "xunit-xml-output", "time-trace-output"]
    .flatMap((name) => flags.values(name)).map((path) => resolve(path));
  const changed = new Set<string>();
  let isRunning = true;
  let wake = (): void => {};
  const watchers = openWatchers(tests, flags.positionals, tools);
  for (const watcher of watchers) {
    listen(watcher, (path) => {
      if (UNWATCHED.test(path) || written.includes(path)) return;
      if (isRunning && !SOURCE.test(path) && !tests.some((test) => test.path === path)) return;
      changed.add(path);
      wake();
    });
  }
  signal.addEventListener("abort", () => wake());
  try {
    for (let due = tests; !signal.aborted;) {
      if (due.length > 0) await run(due);
      await pause();
      if (due.length > 0 && !signal.aborted) print("\nWatching for changes; Ctrl-C ends.\n");
      isRunning = false;
      if (changed.size === 0 && !signal.aborted) await new Promise<void>((done) => wake = done);
      await pause();
      isRunning = true;
      const paths = [...changed];
      changed.clear();
      const before = tests;
      tests = await find().catch(reportAndGoOn) ?? tests;
      due = tests === before ? [] : affected(tests, before, paths, tools);
    }
  } finally {
    for (const watcher of watchers) watcher.close();
  }
}

function openWatchers(
  tests: readonly Test[],
  inputs: readonly string[],
  tools: readonly string[],
): Deno.FsWatcher[] {
  const trees = new Set(treesOf(inputs));
  const folders = new Set(tools);
  for (const { path, suite, settings } of tests) {
    if (settings.toolModule || settings.execDirectory) trees.add(suite.root);
    for (let folder = path; folder.length > suite.root.length;) {
      folders.add(folder = dirname(folder));
    }
  }
  return [Deno.watchFs([...trees]), Deno.watchFs([...folders], { recursive: false })];
}

async function listen(watcher: Deno.FsWatcher, onChange: (path: string) => void): Promise<void> {
  for await (const { kind, paths } of watcher) if (kind !== "access") paths.forEach(onChange);
}

function affected(
  tests: readonly Test[],
  before: readonly Test[],
  paths: readonly string[],
  tools: readonly string[],
): readonly Test[] {
  const testPaths = new Set([...tests, ...before].map(({ path }) => path));
  const others = paths.filter((path) => !testPaths.has(path));
  if (others.some((path) => tools.includes(dirname(path)))) return tests;
  const folders = new Set(
    others.map((path) => `${dirname(path.replace(/(\/Inputs)\/.*/s, "$1"))}/`),
  );
  const hasCodeChanged = others.some((path) => /\.[cm]?[jt]s$/.test(path));
  const changed = new Set(paths);
  return tests.filter(({ path, settings }) =>
    changed.has(path) || hasCodeChanged && settings.toolModule ||
    folders.values().some((folder) => path.startsWith(folder))
  );
}

function reportAndGoOn(error: unknown): undefined {
  if (!(error instanceof UsageError)) throw error;
  diagnosticPrinter()("error", error.message);
}

function pause(): Promise<void> {
  return new Promise((done) => setTimeout(done, SETTLE_MILLISECONDS));
}
