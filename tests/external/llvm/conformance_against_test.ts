import assert from "node:assert/strict";
import { dirname } from "node:path";
import { runLowlit } from "../../lit/run_lit.ts";
import { readJson } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { realTool, SHARED } from "../places.ts";

Deno.test("the Scalarizer tests give the very bytes that the real opt gives", () => {
  using directory = scratch();
  const suite = `${SHARED}/llvm-21.1/test/Transforms/Scalarizer`;
  const flags = ["--llvm=21.1", `--against=${dirname(realTool("opt"))}`, "--json=run.json"];
  const { stdout } = runLowlit(directory.path, "conformance", suite, ...flags);
  const { against, tests } = readJson(`${directory.path}/run.json`);
  assert.deepEqual(against, { identical: tests.length, compared: tests.length }, stdout);
});
