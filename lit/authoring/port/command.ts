// `lowlit port`: gather, check every path, and only then write, record and run.

import { join, resolve } from "node:path";
import { statIfPresent } from "../../../support/files.ts";
import { type Origin, PROVENANCE_FILE, readProvenance } from "../../config/provenance.ts";
import { type Flags, flagsOrHelp, type Usage } from "../../options/flags.ts";
import { configOptionsFrom, runOptionsFrom } from "../../options/request.ts";
import { SUITE_FLAGS } from "../../options/usage.ts";
import { print } from "../../output.ts";
import { isFailure } from "../../result.ts";
import { discoverTests } from "../../run/discover.ts";
import { interruptible } from "../../run/interruption.ts";
import type { Toolbox } from "../../toolbox.ts";
import { UsageError } from "../../usage_error.ts";
import { type Context, counted, displayPath, failureReason, TOOL_FLAGS } from "../shared.ts";
import { BRIDGE_FILE, writeBridge } from "./bridge_file.ts";
import { checkInside, copyInto, isEdited, originOf, saveRecord, stateOf } from "./folder.ts";
import { gather, type Gathered } from "./gather.ts";
import { type Removal, removalsIn } from "./removals.ts";
import type { Incoming } from "./sources.ts";
import { runPorted } from "./trial.ts";

const WORD_COLUMNS = 12;
const { python: _, "config-prefix": __, ...PORT_TOOL_FLAGS } = TOOL_FLAGS;

const USAGE: Usage = {
  synopsis: "lowlit port [flags] FILE... --into DIR",
  overview: "Copies tests from an LLVM checkout, a folder or patches, with what they need, and\n" +
    "runs them. Exits with 1 if one fails or cannot be recovered, or if a local edit is in the way.",
  example: "lowlit port llvm-project/llvm/test/CodeGen/DirectX/abs.ll --into test",
  flags: {
    into: { value: "DIR", help: "The folder to copy into" },
    force: { help: "Overwrite local edits" },
    prune: { help: "Delete ported files that the source has removed" },
    "dry-run": { help: "Only list what would change" },
    ...PORT_TOOL_FLAGS,
    llvm: { value: "X.Y", help: "The release that the tests are from, if no checkout says" },
    workers: SUITE_FLAGS.workers,
    timeout: SUITE_FLAGS.timeout,
  },
};

/** The target folder, and its record as it stands. */
interface Target {
  readonly folder: string;
  readonly origins: Map<string, Origin>;
  readonly flags: Flags;
}

/** @param moduleUrl Where a Deno test imports lowlit from. */
export async function portCommand(
  args: readonly string[],
  toolbox: Toolbox,
  moduleUrl: string,
): Promise<number> {
  const flags = flagsOrHelp(USAGE, args);
  if (!flags) return 0;
  if (flags.positionals.length === 0) throw new UsageError("name a test, a folder or a patch");
  if (!flags.value("into")) throw new UsageError("name the folder to copy into with --into DIR");
  const folder = resolve(flags.value("into")!);
  const gathered = await gather(flags, toolbox);
  const { files, hasLosses } = gathered;
  const target = { folder, origins: readProvenance(folder), flags };
  const gone = removalsOf(gathered, target);
  if (files.length + gone.length === 0) throw new UsageError("found no test to port");
  for (
    const name of [
      PROVENANCE_FILE,
      BRIDGE_FILE,
      ...[...files, ...gone].map(({ name }) => name),
    ]
  ) {
    checkInside(folder, name);
  }
  // A signal now waits for the copying, which does not yield, and so for the record too.
  return await interruptible(async (interruption) => {
    const hasFaults = changeFiles(target, files, gone) > 0 || hasLosses;
    if (flags.has("dry-run")) return hasFaults ? 1 : 0;
    if (writeBridge(folder, moduleUrl, configOptionsFrom(flags))) {
      list("added", join(folder, BRIDGE_FILE), ': for "deno test -A --no-check"');
    }
    const context = { toolbox, options: { ...runOptionsFrom(flags), ...interruption } };
    return await runAll(target, files, context) || hasFaults ? 1 : 0;
  });
}

function removalsOf({ files, folders, deleted }: Gathered, { folder, origins }: Target): Removal[] {
  const removals = [
    ...folders.flatMap((source) => removalsIn(source, files, folder, origins)),
    ...[...origins].filter(([, { source }]) => deleted.has(source))
      .map(([name, origin]) => ({ name, origin })),
  ];
  const byName = new Map(removals.map((removal) => [removal.name, removal]));
  for (const { name } of files) byName.delete(name);
  return [...byName.values()];
}

/** Returns how many files have changed on both sides. */
function changeFiles(target: Target, files: readonly Incoming[], gone: readonly Removal[]): number {
  const { folder, origins, flags } = target;
  try {
    const states = files.map((file) => copyFile(target, file));
    for (const removal of gone) dropFile(target, removal);
    const same = states.filter((state) => state === "unchanged").length;
    if (same > 0) print(`${counted(same, "file")} unchanged\n`);
    return states.filter((state) => state === "conflict").length;
  } finally {
    // Also after a failure, for the files that were copied before it.
    if (!flags.has("dry-run") && statIfPresent(folder)) saveRecord(folder, origins);
  }
}

/** Returns the word that it lists the file under. */
function copyFile({ folder, origins, flags }: Target, file: Incoming): string {
  const path = join(folder, file.name);
  const state = stateOf(folder, file, origins.get(file.name));
  const isLocal = state === "edited" || state === "conflict";
  if (isLocal && !flags.has("force")) {
    list(state, path, ": kept your version; --force overwrites it");
    return state;
  }
  if (state !== "unchanged" && !flags.has("dry-run")) copyInto(folder, file);
  const known = state === "unchanged" ? origins.get(file.name)?.release : undefined;
  origins.set(file.name, originOf(folder, { ...file, release: file.release ?? known }));
  const word = isLocal ? "overwritten" : state;
  if (state !== "unchanged") list(word, path);
  return word;
}

function dropFile({ folder, origins, flags }: Target, removal: Removal): void {
  const { name, origin, isInDoubt } = removal;
  const path = join(folder, name);
  origins.set(name, origin);
  if (isInDoubt && !(flags.has("prune") && flags.has("force"))) {
    const note = ": not in this source, but may be from another; --prune --force deletes it";
    return list("kept", path, note);
  }
  if (!flags.has("prune")) {
    return list("removed", path, ": gone from the source; --prune deletes it");
  }
  if (isEdited(folder, name, origin) && !flags.has("force")) {
    return list("removed", path, ": gone from the source; kept your version; --force deletes it");
  }
  if (!flags.has("dry-run") && statIfPresent(path)) Deno.removeSync(path);
  origins.delete(name);
  list("pruned", path);
}

function list(word: string, path: string, note = ""): void {
  print(`${word.padEnd(WORD_COLUMNS)}${displayPath(path)}${note}\n`);
}

/** Says whether any failed. The release comes from the record, as it will in later runs. */
async function runAll(
  { folder, flags }: Target,
  files: readonly Incoming[],
  context: Context,
): Promise<boolean> {
  const paths = files.filter(({ isTest }) => isTest).map(({ name }) => join(folder, name));
  const config = { ...configOptionsFrom(flags), release: undefined };
  const tests = await discoverTests(paths, context.toolbox, config);
  const results = await runPorted(folder, tests, context);
  if (context.options.signal?.aborted) return true;
  for (const test of tests) {
    const result = results.get(test)!;
    list(result.code, test.path, result.cause ? `: ${failureReason(result)}` : "");
    for (const note of isFailure(result.code) ? result.notes : []) {
      if (note.kind === "hint") print(`${" ".repeat(WORD_COLUMNS)}hint: ${note.text}\n`);
    }
  }
  const passed = [...results.values()].filter(({ code }) => code === "PASS").length;
  print(`${passed} of ${counted(tests.length, "test")} passed\n`);
  return [...results.values()].some(({ code }) => isFailure(code));
}
