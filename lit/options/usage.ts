// The flags of `lowlit lit`.

import type { Flag, Usage } from "./flags.ts";

const LEVELS = ["off", "failed", "failed-or-flaky", "all"];

/** The flags of every command that finds and runs tests. */
export const SUITE_FLAGS: Readonly<Record<string, Flag>> = {
  llvm: { value: "X.Y", help: "The LLVM release that the bundled tools behave as" },
  tools: { value: "DIR", help: "Take compiler tools from DIR (repeatable)" },
  python: { value: "LIT", isOptional: true, help: "Have your own lit read the Python configs" },
  workers: { short: "j", value: "N", help: "Tests to run at once; 1 runs them in this thread" },
  threads: { aliasOf: "workers" },
  timeout: { value: "SECONDS", help: "The limit for one test (default 600; 0 for none)" },
  param: { short: "D", value: "NAME=VALUE", help: "A parameter for the configs" },
  path: { value: "DIR", help: "Put DIR at the front of the tests' PATH" },
  "pass-env": { value: "NAME", help: "Let tests see this variable" },
  "config-prefix": { value: "NAME", help: "Read NAME.cfg and its kin, not lit.cfg" },
  filter: { value: "REGEX", help: "Run only tests whose name matches" },
  "filter-out": { value: "REGEX", help: "Leave out tests whose name matches" },
  "num-shards": { value: "M", help: "Cut the tests into M shards" },
  "run-shard": { value: "N", help: "Run shard N, from 1" },
};

export const LIT_USAGE: Usage = {
  synopsis: "lowlit lit [flags] PATH...",
  overview: "Runs LLVM-style test files, and directories of them.",
  example: "lowlit lit -sv --llvm=21.1 llvm/test/CodeGen/DirectX",
  flags: {
    verbose: { short: "v", implies: { "test-output": "failed" }, help: "Show why tests failed" },
    "echo-all-commands": { aliasOf: "verbose" },
    "show-all": { short: "a", implies: { "test-output": "all" }, help: "Show every test's output" },
    succinct: {
      short: "s",
      implies: { progress: "on", "print-result-after": "failed" },
      help: "Name only the tests that fail",
    },
    quiet: {
      short: "q",
      implies: {
        "diagnostic-level": "error",
        "test-output": "off",
        "print-result-after": "failed",
        summary: "terse",
        progress: "off",
      },
      help: "Print nothing but failures",
    },
    watch: { help: "Keep running the tests that change" },
    "update-tests": { help: "Refresh the generated checks and diffed files of failed tests" },
    ...SUITE_FLAGS,
    "filter-failed": { help: "Run only tests that failed last time" },
    xfail: { value: "LIST", help: "Expect these tests, separated by ';', to fail" },
    "xfail-not": { value: "LIST", help: "Expect these to pass, whatever else says" },
    "exclude-xfail": { help: "Leave out tests that are expected to fail" },
    unsupported: { value: "LIST", help: "Treat these tests as unsupported" },
    "unsupported-not": { value: "LIST", help: "Run these even if marked as unsupported" },
    order: { value: "ORDER", choices: ["smart", "lexical", "random"], help: "The tests' order" },
    shuffle: { implies: { order: "random" } },
    incremental: { short: "i", implies: { order: "smart" } },
    "max-tests": { value: "N", help: "Run at most N tests" },
    "max-time": { value: "SECONDS", help: "Stop the run after this long" },
    "max-failures": { value: "N", help: "Stop the run after N failures" },
    "max-retries-per-test": { value: "N", help: "Try a failed test up to N more times" },
    "rerun-failed-serially": { help: "Try failed tests again at the end, one at a time" },
    "allow-empty-runs": { help: "Succeed even if the filters leave no test" },
    "ignore-fail": { help: "Exit with 0 even if tests fail" },
    "no-execute": { help: "Pass every supported test without running it" },
    output: { short: "o", value: "FILE", help: "Write the results as lit's JSON" },
    "xunit-xml-output": { value: "FILE", help: "Write the results as JUnit XML" },
    "time-trace-output": { value: "FILE", help: "Write the run as a Chrome trace" },
    "report-failures-only": { help: "Leave all but failures out of those files" },
    "test-output": { value: "WHEN", choices: LEVELS, help: "Show commands and output" },
    "print-result-after": { value: "WHEN", choices: LEVELS, help: "Print a line for a test" },
    "diagnostic-level": {
      value: "LEVEL",
      choices: ["error", "warning", "note"],
      help: "The least to print",
    },
    "terse-summary": { implies: { summary: "terse" }, help: "Count only the failures" },
    "no-terse-summary": { implies: { summary: "full" } },
    "progress-bar": { implies: { progress: "on" } },
    "no-progress-bar": { implies: { progress: "off" }, help: "Draw no bar on a terminal" },
    "min-output-interval": { value: "SECONDS", help: "The least time between redraws of the bar" },
    "relative-paths": { short: "r", help: "Name tests by their path from here" },
    ...Object.fromEntries(
      ["pass", "flakypass", "xfail", "unsupported", "skipped", "excluded"].map((code) => [
        `show-${code}`,
        { help: `List the ${code.toUpperCase()} tests in the summary` },
      ]),
    ),
    "time-tests": { value: "N|all", isOptional: true, help: "List the slowest tests" },
    "skip-test-time-recording": { help: "Keep no record of slow and failed tests" },
    "show-suites": { help: "List the suites and their settings, and stop" },
    "show-tests": { help: "List the tests, and stop" },
    "show-used-features": { help: "List the features that tests ask about, and stop" },
    version: { help: "Print the version" },
  },
};
