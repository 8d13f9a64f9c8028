// The JSON results: written by any run, and read back so that shards merge into one report.

import { HASH_DIGITS } from "../content_hash.ts";
import { byName } from "../run/found.ts";
import { UsageError } from "../usage_error.ts";
import type { Report } from "./report.ts";
import { type Entry, LIKENESSES, type Mismatch, type Results, STATUSES } from "./results.ts";
import { openStored, type Stored } from "./stored.ts";

const FORMAT = "lowlit-conformance";
const VERSION = 1;
const HASH = new RegExp(`^[0-9a-f]{${HASH_DIGITS}}$`);

export function renderJson(report: Report): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...report }, null, 2)}\n`;
}

/** The files as one run. A test that one shard left out and another ran counts as run. */
export function mergeResults(paths: readonly string[]): Results {
  const parts = paths.map(readResults);
  const [{ release }] = parts;
  const tests = new Map<string, Entry>();
  for (const [at, part] of parts.entries()) {
    const clash = (what: string): UsageError =>
      new UsageError(`cannot merge "${paths[at]}": an earlier file has another ${what}`);
    if (part.release !== release) throw clash(`release, ${release} and not ${part.release}`);
    for (const test of part.tests) {
      const { status, hash } = tests.get(test.name) ?? test;
      if (status !== test.status || hash !== test.hash) throw clash(`result for ${test.name}`);
      tests.set(test.name, test);
    }
  }
  const union = (key: "searched" | "notRun"): string[] =>
    [...new Set(parts.flatMap((part) => part[key]))].sort();
  return {
    release,
    searched: union("searched"),
    notRun: union("notRun").filter((name) => !tests.has(name)),
    tests: [...tests.values()].sort(byName),
  };
}

function readResults(path: string): Results {
  const top = openStored(path, FORMAT, VERSION);
  return {
    release: top.member("release").string(),
    searched: top.member("searched").strings(),
    notRun: top.member("notRun").strings(),
    tests: top.member("tests").items().map(readEntry),
  };
}

function readEntry(entry: Stored): Entry {
  const hash = entry.member("hash");
  const [mismatch, against] = [entry.optional("mismatch"), entry.optional("against")];
  if (!HASH.test(hash.string())) hash.refuse(`expected ${HASH_DIGITS} hex digits`);
  return {
    name: entry.member("name").string(),
    hash: hash.string(),
    status: entry.member("status").oneOf(STATUSES),
    detail: entry.optional("detail")?.string(),
    isWrongTest: entry.optional("isWrongTest")?.oneOf([true]),
    passes: entry.member("passes").strings(),
    ops: entry.member("ops").strings(),
    transcript: entry.optional("transcript")?.string(),
    mismatch: mismatch && readMismatch(mismatch),
    against: against && {
      verdict: against.member("verdict").oneOf(LIKENESSES),
      detail: against.optional("detail")?.string(),
    },
  };
}

function readMismatch(mismatch: Stored): Mismatch {
  const checks = mismatch.member("checks").items().map((check) => ({
    line: check.member("line").count(),
    text: check.member("text").string(),
    failed: check.member("failed").oneOf([true, false]),
  }));
  return { checks, output: mismatch.member("output").string() };
}
