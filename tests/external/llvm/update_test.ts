// Checks written from lowlit's output are judged by the real FileCheck, on the real opt's.

import assert from "node:assert/strict";
import { readFile } from "../../../support/files.ts";
import { runLowlit } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";
import { realTool, SHARED } from "../places.ts";

const SUITE = `${SHARED}/llvm-21.1/test/Transforms/Scalarizer`;
/** Their RUN lines share one prefix and print different things, so no exact checks fit both. */
const CONFLICTING = ["dbg-invariant.ll", "pass-param-parse-errors.ll"];
/** Puts another instruction in the place of the first one. */
const SPOIL = `awk '!done && /^  [%a-z]/ { $0 = "  fence seq_cst"; done = 1 } 1' |`;

function passesForReal(path: string, filter: string) {
  const script = readFile(path).replace(/\\\n; *RUN:/g, "").match(/(?<=RUN:).*/g)!.join(" && ")
    .replaceAll("%s", path).replace(/(?<= )opt /g, `${realTool("opt")} `)
    .replaceAll("FileCheck", () => `${filter} ${realTool("FileCheck")}`);
  return new Deno.Command("sh", { args: ["-c", script] }).outputSync().success;
}

Deno.test("updated Scalarizer tests pass with the real tools, and notice a change", () => {
  const files = [...Deno.readDirSync(SUITE)].map(({ name }) => [
    name,
    readFile(`${SUITE}/${name}`).replace(/^ *; *(?!RUN|REQUIRES)[A-Z][-\w]*:.*\n/gm, ""),
  ]).filter(([, text]) => text.includes("FileCheck"));
  using dir = scratch(Object.fromEntries(files));
  const { stdout } = runLowlit(dir.path, "update", "--llvm=21.1", ".");
  assert.deepEqual(stdout.match(/^\S+(?=: not updated)/gm), CONFLICTING);
  const updated = files.map(([name]) => name).filter((name) => !CONFLICTING.includes(name));
  assert.match(stdout, new RegExp(`^${updated.length} updated`, "m"));
  assert.equal(runLowlit(dir.path, "update", "--llvm=21.1", "--check", ...updated).code, 0);
  for (const name of updated) {
    assert.ok(passesForReal(`${dir.path}/${name}`, ""), `${name} fails`);
    assert.ok(!passesForReal(`${dir.path}/${name}`, SPOIL), `${name} misses a change`);
  }
});
