// No opt or llc command of upstream's tests, and no compilation of a real shader, changes a value.

import assert from "node:assert/strict";
import { join } from "node:path";
import { withValueCheck } from "../../../lower/tools/checked_values.ts";
import { llc } from "../../../lower/tools/llc.ts";
import { callTool } from "../../call_tool.ts";
import { runLowlit } from "../../lit/run_lit.ts";
import { filesUnder } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { SHARED } from "../places.ts";

/** The tests' folders, and the least number of functions that must be compared. */
const SUITES = {
  "21.1": [["CodeGen/DirectX", "Transforms/Scalarizer"], 970],
  "22.1": [["CodeGen/DirectX"], 900],
  "23.0": [["CodeGen/DirectX"], 1020],
  "24.0": [["CodeGen/DirectX"], 1130],
} as const;

for (const [release, [folders, least]] of Object.entries(SUITES)) {
  Deno.test(`the commands of LLVM ${release}'s tests keep every value`, () => {
    using directory = scratch();
    const paths = folders.map((folder) => join(SHARED, `llvm-${release}/test`, folder));
    const { stdout } = runLowlit(
      directory.path,
      "conformance",
      "--verify-values",
      `--llvm=${release}`,
      ...paths,
    );
    const [, compared] = /^Values: (\d+) functions compared, 0 with a difference/m.exec(stdout) ??
      [];
    assert.ok(Number(compared) >= least, stdout.slice(stdout.indexOf("Tests that pass")));
  });
}

Deno.test("the containers of Clang 21's shaders compute what their IR does", () => {
  const notes = ["shaders", "shaders-hard"].flatMap((folder) =>
    filesUnder(join(SHARED, folder), /\.ll$/)
  )
    .flatMap((file) =>
      callTool(withValueCheck(llc, true), [file, "--filetype=obj", "-o", "-"], { name: "llc" })
        .notes
        .flatMap((note) => note.kind === "compared" ? { file, ...note } : [])
    );
  assert.deepEqual(notes.filter(({ verdict }) => verdict === "different"), []);
  assert.ok(notes.filter(({ verdict }) => verdict === "same").length >= 140);
});
