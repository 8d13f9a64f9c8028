import { deepStrictEqual } from "node:assert/strict";
import { isImplemented } from "../../../lower/device/library/library.ts";
import { SPEC_OPS } from "../../../lower/dxil/ops/spec.ts";
import { assertLines } from "./evaluate.ts";
import { TABLES } from "./tables.ts";

for (const [name, table] of Object.entries(TABLES)) {
  Deno.test(`the device gives the right values for ${name.toLowerCase()}`, () =>
    assertLines(table));
}

/** The lines' handles come from the first, and offloader/library.test has the second. */
const TESTED_ELSEWHERE = ["CreateHandleFromHeap", "CreateHandleForLib"];

Deno.test("each op that the device runs has a test", () => {
  const text = Object.values(TABLES).join("");
  const untested = SPEC_OPS.map(({ name }) => name)
    .filter((name) => isImplemented(name) && !text.includes(` ${name}(`));
  deepStrictEqual(untested.sort(), TESTED_ELSEWHERE.toSorted());
});
