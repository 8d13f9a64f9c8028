// `lowlit port`: gather, check every path, and only then write, record and run.

import { join, relative, resolve } from "node:path";
import { statIfPresent } from "../../../support/files.ts";
import { requireRelease, type Toolbox } from "../../toolbox.ts";
import {
  type Origin,
  PROVENANCE_FILE,
  readProvenance,
  renderProvenance,
} from "../../config/provenance.ts";
import { type Flags, flagsOrHelp, type Usage } from "../../options/flags.ts";
import { diagnosticPrinter, print, saveText } from "../../output.ts";
import { configOptionsFrom, runOptionsFrom } from "../../options/request.ts";
import { isFailure, type TestResult } from "../../result.ts";
import { discoverTests } from "../../run/discover.ts";
import type { Test } from "../../run/found.ts";
import { runTests } from "../../run/run_tests.ts";
import { entriesOf } from "../../shell/entries.ts";
import { SUITE_FLAGS } from "../../options/usage.ts";
import { UsageError } from "../../usage_error.ts";
import { counted, obstacle, shown, TOOL_FLAGS } from "../shared.ts";
import { BRIDGE_FILE, writeBridge } from "./bridge_file.ts";
import { checkInside, copyInto, originOf, stateOf } from "./folder.ts";
import { fromFolder, fromPatches, type Incoming, isPatch, rootOf } from "./sources.ts";

const WORD_COLUMNS = 12;
const { python: _, "config-prefix": __, ...PORT_TOOL_FLAGS } = TOOL_FLAGS;

const USAGE: Usage = {
  synopsis: "lowlit port [flags] FILE... --into DIR",
  overview: "Copies tests from an LLVM checkout, a folder or patches, with what they need, and\n" +
    "runs them. Exits with 1 if one fails, or if a local edit is in the way.",
  example: "lowlit port llvm-project/llvm/test/CodeGen/DirectX/abs.ll --into test",
  flags: {
    into: { value: "DIR", help: "The folder to copy into" },
    force: { help: "Overwrite local edits" },
    "dry-run": { help: "Only list what would change" },
    ...PORT_TOOL_FLAGS,
    llvm: { value: "X.Y", help: "The release that the tests are from, if no checkout says" },
    workers: SUITE_FLAGS.workers,
    timeout: SUITE_FLAGS.timeout,
  },
};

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
  const files = await gather(flags, toolbox);
  if (files.length === 0) throw new UsageError("found no test to port");
  for (const name of [PROVENANCE_FILE, BRIDGE_FILE, ...files.map((file) => file.name)]) {
    checkInside(folder, name);
  }
  const conflicts = copyAll(folder, files, flags);
  if (flags.has("dry-run")) return conflicts > 0 ? 1 : 0;
  if (writeBridge(folder, moduleUrl, flags.values("tools"))) {
    list("added", join(folder, BRIDGE_FILE), ': for "deno test -A --no-check"');
  }
  const paths = files.filter(({ isTest }) => isTest).map(({ name }) => join(folder, name));
  return await runAll(paths, flags, toolbox) || conflicts > 0 ? 1 : 0;
}

async function gather(flags: Flags, toolbox: Toolbox): Promise<Incoming[]> {
  const release = flags.value("llvm");
  if (release !== undefined) requireRelease(toolbox, release);
  const inputs = flags.positionals.flatMap((input) => seriesIn(input) ?? [input]);
  const warn = (message: string): void => diagnosticPrinter()("warning", message);
  const groups = [fromPatches(inputs.filter(isPatch), release, warn)];
  for (const input of inputs.filter((input) => !isPatch(input))) {
    const tests = await discoverTests([input], toolbox, configOptionsFrom(flags));
    groups.push(fromFolder(input, tests.map(({ path }) => path), release));
  }
  const files = new Map<string, Incoming>();
  for (const file of groups.flat()) {
    const other = files.get(file.name);
    if (other && other.contents !== file.contents) {
      throw new UsageError(`two different files would become "${file.name}"; port them apart`);
    }
    if (!other?.isTest) files.set(file.name, file);
  }
  return [...files.keys()].sort().map((name) => files.get(name)!);
}

/** The patches of a folder that holds nothing else, as `git format-patch -o` leaves it. */
function seriesIn(input: string): string[] | undefined {
  if (!statIfPresent(input)?.isDirectory) return undefined;
  const paths = entriesOf(input).map((name) => join(input, name));
  return paths.every(isPatch) ? paths : undefined;
}

/** Returns how many files have changed on both sides. */
function copyAll(folder: string, files: readonly Incoming[], flags: Flags): number {
  const origins = readProvenance(folder);
  const states = files.map((file) => stateOf(folder, file, origins.get(file.name)));
  let conflicts = 0;
  for (const [at, file] of files.entries()) {
    const isLocal = states[at] === "edited" || states[at] === "conflict";
    const state = isLocal && flags.has("force") ? "overwritten" : states[at];
    if (isLocal && !flags.has("force")) {
      list(state, join(folder, file.name), ": kept your version; --force overwrites it");
      if (state === "conflict") conflicts++;
      continue;
    }
    if (state !== "unchanged") list(state, join(folder, file.name));
    if (state !== "unchanged" && !flags.has("dry-run")) copyInto(folder, file);
    const known = state === "unchanged" ? origins.get(file.name)?.release : undefined;
    origins.set(file.name, originOf({ ...file, release: file.release ?? known }));
  }
  for (const input of flags.positionals) listRemoved(folder, input, origins);
  const same = states.filter((state) => state === "unchanged").length;
  if (same > 0) print(`${counted(same, "file")} unchanged\n`);
  if (!flags.has("dry-run")) saveText(join(folder, PROVENANCE_FILE), renderProvenance(origins));
  return conflicts;
}

function listRemoved(folder: string, input: string, origins: ReadonlyMap<string, Origin>): void {
  if (!statIfPresent(input)?.isDirectory) return;
  const { root, label } = rootOf(input);
  const below = join(label, relative(root, resolve(input)), "/");
  for (const [name, { source, patch }] of origins) {
    if (patch || !source.startsWith(below) || statIfPresent(join(root, name))) continue;
    list("removed", join(folder, name), ": gone from the source; kept here");
  }
}

function list(word: string, path: string, note = ""): void {
  print(`${word.padEnd(WORD_COLUMNS)}${shown(path)}${note}\n`);
}

/** Says whether any failed. The release comes from the record, as it will in later runs. */
async function runAll(paths: readonly string[], flags: Flags, toolbox: Toolbox): Promise<boolean> {
  const config = { ...configOptionsFrom(flags), release: undefined };
  const tests = await discoverTests(paths, toolbox, config);
  const results = new Map<Test, TestResult>();
  await runTests(
    tests,
    toolbox,
    runOptionsFrom(flags),
    (test, result) => results.set(test, result),
  );
  for (const test of tests) {
    const result = results.get(test)!;
    list(result.code, test.path, result.cause ? `: ${obstacle(result)}` : "");
    for (const note of isFailure(result.code) ? result.notes : []) {
      if (note.kind === "hint") print(`${" ".repeat(WORD_COLUMNS)}hint: ${note.text}\n`);
    }
  }
  const passed = [...results.values()].filter(({ code }) => code === "PASS").length;
  print(`${passed} of ${counted(tests.length, "test")} passed\n`);
  return [...results.values()].some(({ code }) => isFailure(code));
}
