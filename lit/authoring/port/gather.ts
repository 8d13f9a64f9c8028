// Sorts what the command line names into tests and patches, by what each file holds.

import { join, resolve } from "node:path";
import { isUtf16 } from "../../../support/bytes.ts";
import { statIfPresent } from "../../../support/files.ts";
import type { Flags } from "../../options/flags.ts";
import { configOptionsFrom } from "../../options/request.ts";
import { diagnosticPrinter } from "../../output.ts";
import { discoverTests } from "../../run/discover.ts";
import { entriesOf } from "../../../support/directories.ts";
import { requireRelease, type Toolbox } from "../../toolbox.ts";
import { UsageError } from "../../usage_error.ts";
import { readUserFile } from "../shared.ts";
import { type Patch, Series } from "./patch/series.ts";
import { patchIn } from "./patch/unwrap.ts";
import { filesFrom, type Incoming, type Source, sourceAt } from "./sources.ts";

export interface Gathered {
  /** Sorted by name. */
  readonly files: readonly Incoming[];
  /** Whether a patch has a test that could not be recovered. */
  readonly hasLosses: boolean;
  readonly folders: readonly Source[];
  /** The paths that a patch deletes. */
  readonly deleted: ReadonlySet<string>;
}

export async function gather(flags: Flags, toolbox: Toolbox): Promise<Gathered> {
  const release = flags.value("llvm");
  if (release !== undefined) requireRelease(toolbox, release);
  const tell = diagnosticPrinter();
  const patches: Patch[] = [];
  const groups: Incoming[][] = [];
  const folders: Source[] = [];
  for (const input of flags.positionals) {
    const info = statIfPresent(input);
    const isFile = info !== undefined && !info.isDirectory;
    const [patch] = isFile ? await patchesAmong([input]) : [];
    const text = isFile && !patch ? readUserFile(input) : undefined;
    if (patch) patches.push(patch);
    else if (text !== undefined && !text.includes("RUN:")) {
      const hint = isUtf16(text) ? "; it is UTF-16, so save it as UTF-8" : "";
      tell("warning", `${input} holds no diff and no RUN line${hint}`);
    } else {
      const tests = await testsIn(input, flags, toolbox);
      const source = sourceAt(input, release);
      groups.push(filesFrom(source, tests));
      if (info?.isDirectory) folders.push(source);
      // A folder without tests may be a series, as `git format-patch -o` leaves it.
      const names = info?.isDirectory && tests.length === 0 ? entriesOf(input) : [];
      patches.push(...await patchesAmong(names.map((name) => join(input, name))));
    }
  }
  const series = new Series(patches);
  for (const message of series.warnings) tell("warning", message);
  for (const message of series.lost.values()) tell("error", message);
  return {
    files: merged([series.files(release), ...groups].flat()),
    hasLosses: series.lost.size > 0,
    folders,
    deleted: series.removed,
  };
}

async function patchesAmong(paths: readonly string[]): Promise<Patch[]> {
  const patches: Patch[] = [];
  for (const path of paths.filter((path) => !statIfPresent(path)?.isDirectory)) {
    const text = await patchIn(readUserFile(path));
    if (text !== undefined) patches.push({ path, text });
  }
  return patches;
}

/** A patch may have a test's suffix, or a line of context that looks like a RUN line. */
async function testsIn(input: string, flags: Flags, toolbox: Toolbox): Promise<string[]> {
  const target = `${resolve(flags.value("into")!)}/`;
  // The target may lie in the source, whose tests do not include the copies of an earlier port.
  const isCopy = (path: string): boolean =>
    path.startsWith(target) && !`${resolve(input)}/`.startsWith(target);
  const paths = (await discoverTests([input], toolbox, configOptionsFrom(flags)))
    .map(({ path }) => path).filter((path) => !isCopy(path));
  const patches = new Set((await patchesAmong(paths)).map(({ path }) => path));
  return paths.filter((path) => !patches.has(path));
}

function merged(all: readonly Incoming[]): Incoming[] {
  const files = new Map<string, Incoming>();
  for (const file of all) {
    const other = files.get(file.name);
    if (other && other.contents !== file.contents) {
      throw new UsageError(`two different files would become "${file.name}"; port them apart`);
    }
    if (!other?.isTest) files.set(file.name, file);
  }
  return [...files.keys()].sort().map((name) => files.get(name)!);
}
