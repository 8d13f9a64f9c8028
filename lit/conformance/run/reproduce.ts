// The command that runs one test again as a conformance run did, from any directory.

import { relative } from "node:path";
import { fromText, toText } from "../../../support/bytes.ts";
import type { Flags } from "../../options/flags.ts";
import { SUITE_FLAGS } from "../../options/usage.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import { quoteArgv } from "../../shell/syntax/quote.ts";

/** These choose tests, and do not change how one runs. The release is given apart. */
const LEFT_OUT = ["workers", "filter", "filter-out", "num-shards", "run-shard", "llvm"];

export function commandFor(test: Test, result: TestResult, flags: Flags): string {
  const { release, execDirectory } = test.settings;
  const given = Object.keys(SUITE_FLAGS).filter((name) => !LEFT_OUT.includes(name))
    .flatMap((name) => flags.values(name).map((value) => `--${name}${value && `=${value}`}`));
  const near = relative(".", test.path);
  const argv = [
    ...["lowlit", "lit", "-v", ...given],
    ...release?.isChosen ? [`--llvm=${release.name}`] : [],
    // lit would take the crash or the gap for the failure that it expects.
    ...result.code === "XFAIL" ? [`--xfail-not=${test.pathInSuite}`] : [],
    // The path of a source does not lead to the build tree whose config it ran under.
    ...execDirectory === undefined
      ? [near.startsWith("../") ? test.path : near.replace(/^(?=[-@]|$)/, "./")]
      : [`--filter=^${test.name.replace(/[$(-+.?[-^{-}]/g, "\\$&")}$`, ...flags.positionals],
  ];
  return [["cd", Deno.cwd()], argv].map((words) => toText(quoteArgv(words.map(fromText))))
    .join(" && ");
}
