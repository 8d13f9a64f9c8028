// Rewrites the baselines of upstream's suites and the table in docs/conformance.md. Its arguments go
// to `lowlit conformance`.

import { LLVM_TOOL_DIRS, PROJECT, SHARED } from "../../tests/external/places.ts";
import type { Report } from "../../lit/conformance/report.ts";
import { LABELS, STATUSES } from "../../lit/conformance/results.ts";
import { runLowlit } from "../../tests/lit/run_lit.ts";
import { readJson } from "../../tests/project.ts";
import { scratch } from "../../tests/scratch.ts";
import { markdownTable } from "./markdown.ts";

export const DOCS_PATH = `${PROJECT}/docs/conformance.md`;

const LLVM_FOLDERS = [
  "CodeGen/DirectX",
  "Analysis",
  "Transforms/Scalarizer",
  "FileCheck",
  "tools/split-file",
];
const FOLDERS = [...LLVM_FOLDERS, "CodeGenHLSL", "SemaHLSL", "ParserHLSL"];

// One test of the bitcode needs the real program.
const ANALYZER = `--tool=llvm-bcanalyzer=${LLVM_TOOL_DIRS[0]}/llvm-bcanalyzer`;

const SUITES = {
  "llvm-21.1": [
    "--llvm=21.1",
    ...LLVM_FOLDERS.map((folder) => `${SHARED}/llvm-21.1/test/${folder}`),
  ],
  "llvm-22.1": ["--llvm=22.1", `${SHARED}/llvm-22.1/test`],
  "llvm-23.0": ["--llvm=23.0", ANALYZER, `${SHARED}/llvm-23.0/test`],
  "llvm-24.0": ["--llvm=24.0", ANALYZER, `${SHARED}/llvm-24.0/test`],
  "clang-24.0": [`${SHARED}/llvm-24.0/clang-test`],
  "patches": [`${SHARED}/patches`],
};

/** Each suite's report, and the docs as those reports would have them. */
export function scoreSuites(flags: string[]): { reports: Report[]; docs: string } {
  const reports = Object.entries(SUITES).map(([name, args]): Report => {
    using directory = scratch();
    const baseline = `--baseline=${PROJECT}/tests/baselines/${name}.json`;
    const run = runLowlit(
      directory.path,
      "conformance",
      ...args,
      baseline,
      "--json=run.json",
      ...flags,
    );
    if (run.code !== 0) throw new Error(`${name}:\n${run.stdout}${run.stderr}`);
    return readJson(`${directory.path}/run.json`);
  });
  const headings = ["Suite", "Directory", ...STATUSES.map((status) => LABELS[status])];
  const rows = Object.keys(SUITES).flatMap((suite, at) => rowsOf(suite, reports[at]));
  const docs = Deno.readTextFileSync(DOCS_PATH)
    .replace(/^\| Suite [^]*/m, () => markdownTable(headings, rows));
  return { reports, docs };
}

/** One row for each tool's directory, with its subdirectories. */
function rowsOf(suite: string, { directories }: Report): (string | number)[][] {
  const groups = Map.groupBy(
    directories,
    ({ name }) => FOLDERS.find((folder) => name.startsWith(folder)) ?? name,
  );
  return [...groups].map(([folder, parts]) => [
    suite,
    folder,
    ...STATUSES.map((status) => parts.reduce((sum, { counts }) => sum + counts[status], 0)),
  ]);
}

if (import.meta.main) {
  Deno.writeTextFileSync(DOCS_PATH, scoreSuites(["--update", ...Deno.args]).docs);
}
