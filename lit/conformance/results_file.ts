// The JSON results: written by any run, and read back so that shards merge into one report.

import { HASH_DIGITS } from "../content_hash.ts";
import type { Report } from "./report.ts";
import {
  type Comparison,
  type Entry,
  LIKENESSES,
  type Mismatch,
  type Results,
  STATUSES,
} from "./results.ts";
import { openStored, type Stored } from "./stored.ts";

const FORMAT = "lowlit-conformance";
const VERSION = 1;
const HASH = new RegExp(`^[0-9a-f]{${HASH_DIGITS}}$`);

export function renderJson(report: Report): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...report }, null, 2)}\n`;
}

/** Throws a located `UsageError`. */
export function readResults(path: string): Results {
  const top = openStored(path, FORMAT, VERSION);
  const shard = top.optional("shard");
  return {
    release: top.member("release").string(),
    searched: top.member("searched").strings(),
    notRun: top.member("notRun").strings(),
    root: top.optional("root")?.string(),
    shard: shard && {
      number: shard.member("number").count(),
      count: shard.member("count").count(),
      others: shard.member("others").strings(),
    },
    lost: top.optional("lost")?.items().map((test) => ({
      name: test.member("name").string(),
      reason: test.member("reason").string(),
    })),
    tests: top.member("tests").items().map(readEntry),
  };
}

function readEntry(entry: Stored): Entry {
  const hash = entry.member("hash");
  const [mismatch, against] = [entry.optional("mismatch"), entry.optional("against")];
  const runLines = entry.optional("runLines");
  const tools = entry.optional("tools")?.members();
  if (!HASH.test(hash.string())) hash.refuse(`expected ${HASH_DIGITS} hex digits`);
  return {
    name: entry.member("name").string(),
    hash: hash.string(),
    status: entry.member("status").oneOf(STATUSES),
    detail: entry.optional("detail")?.string(),
    isWrongTest: entry.optional("isWrongTest")?.oneOf([true]),
    passes: entry.member("passes").strings(),
    ops: entry.member("ops").strings(),
    runLines: runLines &&
      { passed: runLines.member("passed").count(0), total: runLines.member("total").count(0) },
    tools: tools && Object.fromEntries([...tools].map(([name, ran]) => [name, ran.string()])),
    command: entry.optional("command")?.string(),
    transcript: entry.optional("transcript")?.string(),
    mismatch: mismatch && readMismatch(mismatch),
    comparisons: entry.optional("comparisons")?.items().map(readComparison),
    against: against && {
      verdict: against.member("verdict").oneOf(LIKENESSES),
      detail: against.optional("detail")?.string(),
    },
  };
}

function readMismatch(mismatch: Stored): Mismatch {
  const checks = mismatch.member("checks").items().map((check) => ({
    line: check.member("line").count(0),
    text: check.member("text").string(),
    failed: check.member("failed").oneOf([true, false]),
  }));
  return { checks, output: mismatch.member("output").string() };
}

function readComparison(comparison: Stored): Comparison {
  return {
    label: comparison.member("label").string(),
    elements: comparison.member("elements").count(0),
    differing: comparison.member("differing").count(0),
    rows: comparison.member("rows").items().map((row) => ({
      index: row.member("index").count(0),
      expected: row.member("expected").string(),
      actual: row.member("actual").string(),
      differs: row.member("differs").oneOf([true, false]),
    })),
  };
}
