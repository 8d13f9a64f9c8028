// How many of Clang's HLSL tests pass once their SPIR-V and -ast-dump RUN lines are left out. A test
// with no other RUN line does not count.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { readFile } from "../../../support/files.ts";
import { lit } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";
import { SHARED } from "../places.ts";

const SUITE = join(SHARED, "llvm-24.0/clang-test");

/** The least percentage of the tests in some directories that must pass. */
const GOALS = [[["CodeGenHLSL"], 70], [["SemaHLSL", "ParserHLSL"], 60]] as const;

/** With the lines that continue it. */
const RUN_LINE = /^(?:.*RUN:.*\\[ \t\r]*\n)*.*RUN:.*/gm;

/** Other lines keep their numbers, which `-verify` needs. */
function withoutLeftOutLines(text: string) {
  return text.replace(
    RUN_LINE,
    (lines) => /spirv|ast-dump/.test(lines) ? lines.replace(/.+/g, "") : lines,
  );
}

function countedFiles() {
  const files = readdirSync(SUITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(files.flatMap((path) => {
    const whole = readFile(path);
    const text = withoutLeftOutLines(whole);
    return text === whole || text.includes("RUN:") ? [[relative(SUITE, path), text]] : [];
  }));
}

for (const [directories, goal] of GOALS) {
  Deno.test(`at least ${goal}% of ${directories.join(" and ")} pass`, () => {
    using copy = scratch(countedFiles());
    const { stdout } = lit(copy.path, [...directories]);
    const verdicts = [...stdout.matchAll(/^([A-Z]+): .* \(\d+ of \d+.*\)$/gm)];
    const passed = verdicts.filter(([, code]) => code === "PASS").length;
    const percentage = 100 * passed / verdicts.length;
    const figure = `${passed} of ${verdicts.length} pass (${percentage.toFixed(1)}%)`;
    console.log(figure);
    assert.ok(percentage >= goal, figure);
  });
}
