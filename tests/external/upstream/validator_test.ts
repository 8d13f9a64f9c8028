// The validator against Microsoft's: its verdicts on changed DXIL, and DXC's signed containers.

import assert from "node:assert/strict";
import { join } from "node:path";
import { dxv } from "../../../lower/tools/dxv.ts";
import { fromArray } from "../../../support/bytes.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder } from "../../project.ts";
import { SHARED } from "../places.ts";

const cwd = join(SHARED, "validator");
const verdicts = Deno.readTextFileSync(join(cwd, "verdicts.jsonl")).trim().split("\n")
  .map((line) => JSON.parse(line));

const messagesIn = (output: string) =>
  [...output.matchAll(/error: (.*)|note: (Flags.*)/g)].map(([, error, note]) => error ?? note);

const isCompute = (file: string) => Deno.readTextFileSync(join(cwd, file)).includes('!"cs"');

Deno.test("what Microsoft's validator accepts is accepted, or is of another stage", () => {
  const valid = verdicts.filter(({ valid }) => valid);
  assert.notEqual(valid.length, 0);
  for (const { file } of valid) {
    const { code, stderr } = callTool(dxv, [file], { cwd });
    if (isCompute(file)) assert.deepEqual([file, code, stderr], [file, 0, ""]);
    else assert.match(stderr, /not implemented: validation of/, file);
  }
});

Deno.test("what it rejects is rejected, with the same messages", () => {
  const differences = verdicts.filter(({ valid }) => !valid).flatMap(({ file, output }) => {
    const { code, stderr } = callTool(dxv, [file], { cwd });
    const [theirs, ours] = [output, stderr].map((text) => new Set(messagesIn(text)));
    // After a wrong opcode it also complains of declarations that it made itself, and it crashes on some.
    const agrees = file.startsWith("opcode") || theirs.size === 0
      ? theirs.size === 0 || !theirs.isDisjointFrom(ours)
      : theirs.symmetricDifference(ours).size === 0;
    return code === 1 && agrees ? [] : [{ file, code, theirs, ours }];
  });
  assert.deepEqual(differences, []);
});

Deno.test("DXC's containers are valid, and signing them anew gives their own bytes", () => {
  const paths = filesUnder(join(SHARED, "offload/compiled"), /\.dxo$/);
  assert.notEqual(paths.length, 0);
  for (const path of paths) {
    const bytes = fromArray(Deno.readFileSync(path));
    const stdin = "DXBC".padEnd(20, "\0") + bytes.slice(20);
    const { stdout, stderr } = callTool(dxv, ["-o", "-"], { stdin });
    assert.deepEqual([path, stderr], [path, ""]);
    assert.ok(stdout === bytes, path);
  }
});
