// The flags of `lowlit conformance`.

import type { Usage } from "../options/flags.ts";
import { SUITE_FLAGS } from "../options/usage.ts";

export const CONFORMANCE_USAGE: Usage = {
  synopsis: "lowlit conformance [flags] PATH...",
  overview:
    "Scores a suite and compares it with a baseline. Exits with 1 on a regression,\nor if every test is skipped.",
  example: "lowlit conformance test --baseline=baseline.json --update --html=report.html",
  flags: {
    baseline: { value: "FILE", help: "The recorded state to compare with" },
    update: { help: "Write the baseline, but record no regression" },
    "accept-regressions": { help: "With --update, record regressions too" },
    against: { value: "DIR", help: "Compare each tool's output with that of the real one in DIR" },
    "verify-values": {
      help: "Run the input and output of each opt and llc; exit with 1 if they differ",
    },
    json: { value: "FILE", help: "Write the results as JSON" },
    markdown: { value: "FILE", help: "Write a summary for CI" },
    html: { value: "FILE", help: "Write the report as one web page" },
    merge: { help: "Run nothing: the paths are shards' --json files" },
    verbose: { short: "v", help: "List every pass, op and change" },
    ...SUITE_FLAGS,
  },
};
