// Valid input to start from, most of it cut from the project's own tests.

import { join } from "node:path";
import { renderBaseline } from "../../../lit/conformance/baseline.ts";
import { makeReport } from "../../../lit/conformance/report.ts";
import { type Entry, LIKENESSES, STATUSES } from "../../../lit/conformance/results.ts";
import { renderJson } from "../../../lit/conformance/results_file.ts";
import { yaml2obj } from "../../../lower/tools/containers/yaml2obj.ts";
import { llc } from "../../../lower/tools/llc.ts";
import { fromText } from "../../../support/bytes.ts";
import { readFile } from "../../../support/files.ts";
import type { Tool } from "../../../support/tool.ts";
import { sampleContainers } from "../../lower/container/containers.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder, PROJECT } from "../../project.ts";
import { Random } from "../../random.ts";
import { CHOICE_END, randomRegex } from "../filecheck/regexes.ts";

const contentsUnder = (folder: string, pattern: RegExp) =>
  filesUnder(join(PROJECT, folder), pattern).map(readFile);

export const TEST_FILES = ["tests", "examples"].flatMap((folder) =>
  contentsUnder(folder, /\.(ll|test)$/)
);

/** Each part of a file that `split-file` would cut, without its comments. */
export const MODULES = TEST_FILES.flatMap((text) => text.split(/^(?:;|#|\/\/)--- .*\n/m))
  .map((text) => text.replace(/^\s*;.*\n/gm, "")).filter((text) => /^define /m.test(text));

export const PIPELINES = TEST_FILES.flatMap((text) => text.split(/^(?:;|#|\/\/)--- .*\n/m))
  .filter((text) => /^Shaders:/m.test(text));

export const RUN_LINES = TEST_FILES.flatMap((text) => text.match(/(?<=RUN: ).*/g) ?? []);

export const DESCRIPTIONS = TEST_FILES.flatMap((text) => text.match(/^--- !dxcontainer[^]*/m) ?? [])
  .map((text) => text.replace(/^#.*\n/gm, ""));

const outputs = (tool: Tool, args: string[], inputs: string[]) =>
  inputs.map((stdin) => callTool(tool, args, { stdin }).stdout).filter(Boolean);

export const containers = () => [
  ...outputs(llc, ["--filetype=obj"], MODULES.filter((text) => text.includes("dx.rootsig"))),
  ...outputs(yaml2obj, ["-DCOMPRESSION=Zlib"], DESCRIPTIONS),
  ...outputs(yaml2obj, [], DESCRIPTIONS),
  ...sampleContainers().values(),
];

export const bitcodes = () =>
  outputs(
    llc,
    ["-start-after=dxil-prepare", "-stop-after=dxil-write-bitcode", "--filetype=obj"],
    contentsUnder("tests/lower/bitcode", /\.ll$/),
  );

export const REGEXES = [
  "(a|ab)(c|bcd)*(d*)$",
  "^[[:alpha:]_]([^ ,]*){1,3}",
  "(x+x+)+y|[a-f0-9]{2,}\\.",
  "(a*)(b|c)?\\1[[:<:]]x",
  "((.)\\2)+(.*)\\g{3}[[:>:]]",
  "((a{2,5}|b?){3}x{0,}){1,9}",
  ...new Set(TEST_FILES.flatMap((text) => text.match(/(?<=\{\{).+?(?=\}\}(?!\}))/g) ?? [])),
  ...Array.from(
    { length: 40 },
    (_, seed) => randomRegex(new Random(seed)).regex.replaceAll(CHOICE_END, ""),
  ),
];

export const PATCHES = [
  ...contentsUnder("tests", /\.patch$/),
  "--- /dev/null\t1970-01-01\n+++ b/test/a.ll\t2001-02-03\n@@ -0,0 +1,4 @@\n+1\n+2\n+\n+4\n" +
  "--- a/test/a.ll\n+++ b/test/a.ll\n@@ -1,2 +1 @@\n-1\n 2\n@@ -3,2 +2,3 @@ define\n\n 4\n+5\n",
  `From ${"0a".repeat(20)} Mon Sep 17 00:00:00 2001\nSubject: [PATCH] Odd files\n\n---\n` +
  "diff --git a/test/link b/test/link\nnew file mode 120000\n--- /dev/null\n+++ b/test/link\n" +
  "@@ -0,0 +1 @@\n+a.ll\n\\ No newline at end of file\n" +
  "diff --git a/test/b.bc b/test/b.bc\nnew file mode 100644\nGIT binary patch\nliteral 1\n" +
  "diff --git a/test/c b/test/c\ndeleted file mode 100644\n--- a/test/c\n+++ /dev/null\n" +
  "@@ -1 +0,0 @@\n-c\n-- \n2.50.0\n",
  '\xEF\xBB\xBF--- /dev/null\r\n+++ "b/tests/a\\tb"\r\n@@ -0,0 +1 @@\r\n+RUN: true\r\n',
];

/** Tests of each status, with and without each optional field. */
const ENTRIES = ["a.ll", 'd/\u00e9 "<b>".ll', "../up.test", "d", "d/e/__proto__"].map((
  name,
  at,
): Entry => ({
  name,
  hash: "0123456789abcdef",
  status: STATUSES[at],
  detail: at > 1 ? "pass licm" : undefined,
  passes: ["dce", "scalarizer"].slice(at),
  ops: ["Sin"].slice(at % 2),
  transcript: at % 2 ? "opt -S\n" : undefined,
  mismatch: at === 1
    ? { checks: [{ line: 1, text: "CHECK: a", failed: true }], output: "b" }
    : undefined,
  against: at < 3 ? { verdict: LIKENESSES[at], detail: "output, line 1" } : undefined,
}));

export const CONFORMANCE_FILES = [
  ...contentsUnder("tests/lit/conformance", /\.json$/),
  ...[[], ENTRIES, ...ENTRIES.map((entry) => [entry])].flatMap((tests) => [
    renderBaseline({ release: "21.1", tests: new Map(tests.map((test) => [test.name, test])) }),
    renderJson(makeReport({ release: "auto", searched: [".", ".."], notRun: ["z.ll"], tests })),
  ]).map(fromText),
];
