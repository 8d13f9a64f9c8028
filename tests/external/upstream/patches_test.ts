// The tests of the five upstream patches pass with no flag, and each of them is able to fail.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { readFile } from "../../../support/files.ts";
import { lit } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";
import { SHARED } from "../places.ts";

/** For each test, something that a CHECK line expects, and a wrong thing to expect in its place. */
const CHANGES = [
  ["15.0-compute-ids/comput_ids.ll", "groupId.i32(i32 94", "groupId.i32(i32 93"],
  ["20.0-barrier/group_memory_barrier_with_group_sync.ll", "i32 80, i32 9", "i32 80, i32 8"],
  ["20.0-update-counter/updateCounter.ll", "UpdateCounter(i32 70", "UpdateCounter(i32 71"],
  ["21.0-double-buffers/BufferLoad-additions.ll", "i32 4106, i32 522", "i32 4106, i32 521"],
  ["21.0-double-buffers/BufferLoadDouble.ll", "i64 3", "i64 4"],
  ["21.0-double-buffers/BufferStore-additions.ll", "i32 %2, i8 15", "i32 %2, i8 3"],
  ["21.0-double-buffers/BufferStoreDouble.ll", "i32 2, i32 1, i32 3", "i32 1, i32 2, i32 3"],
  ["23.0-interlocked-add/ResourceAtomicBinOp-i64-sm65.ll", "create AtomicBinOp", "create Barrier"],
  ["23.0-interlocked-add/ResourceAtomicBinOp.ll", "i32 7, i32 %index", "i32 9, i32 %index"],
];

const PATCHES = join(SHARED, "patches");

Deno.test("the nine tests of the patches pass with no flag", () => {
  using directory = scratch();
  const { code, verdicts } = lit(directory.path, CHANGES.map(([path]) => join(PATCHES, path)));
  assert.deepEqual(Object.values(verdicts), CHANGES.map(() => "PASS"));
  assert.equal(code, 0);
});

for (const [path, right, wrong] of CHANGES) {
  Deno.test(`${path} fails when it expects "${wrong}"`, () => {
    const name = basename(path);
    const lines = readFile(join(PATCHES, path)).split("\n");
    const at = lines.findIndex((line) => /^\s*; [A-Z0-9-]+:/.test(line) && line.includes(right));
    const changed = lines[at].replace(right, wrong);
    using directory = scratch({ [name]: lines.with(at, changed).join("\n") });

    const { code, verdicts, stdout } = lit(directory.path, ["-v", name]);
    assert.deepEqual([code, verdicts], [1, { [name]: "FAIL" }]);
    assert.ok(stdout.includes(`${name}:${at + 1}:`), "the CHECK line's place is shown");
    assert.ok(stdout.includes(changed.trim()), "the CHECK line is shown");
    assert.ok(stdout.includes(right), "the output that it should have matched is shown");
  });
}
