// Checks written from lowlit's output are judged by the real FileCheck, on the real opt's.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { readFile } from "../../support/files.ts";
import { lowlit } from "../../tests/lit/authoring/lowlit.ts";
import { scratch } from "../../tests/scratch.ts";
import { realTool, SHARED } from "../places.ts";

const SUITE = `${SHARED}/llvm-21.1/test/Transforms/Scalarizer`;
/** Puts another instruction in the place of the first `ret`. */
const SPOIL = `awk '!done && /^  ret / { $0 = "  unreachable"; done = 1 } 1' |`;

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
  const { code, text } = lowlit(dir.path, "update", "--llvm=21.1", ".");
  assert.equal(code, 0, text.match(/.*not updated.*/g)?.join("\n"));
  assert.match(text, new RegExp(`^${files.length} updated`, "m"));
  assert.equal(lowlit(dir.path, "update", "--llvm=21.1", "--check", ".").code, 0);
  for (const path of files.map(([name]) => `${dir.path}/${name}`)) {
    assert.ok(passesForReal(path, ""), `${basename(path)} fails`);
    assert.ok(!passesForReal(path, SPOIL), `${basename(path)} misses a change`);
  }
});
