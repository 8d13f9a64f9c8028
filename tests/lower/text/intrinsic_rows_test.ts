import { deepEqual, equal } from "node:assert/strict";
import { spellingsOf } from "../../../lower/ir/intrinsics/rows.ts";
import { INTRINSIC_ROWS } from "../../../lower/ir/intrinsics/table.ts";

Deno.test("every row of the intrinsic table is found, so the rows are in order", () => {
  const names = INTRINSIC_ROWS.trim().split("\n").map((row) => row.split(" ")[0]);
  for (const [name, rows] of Map.groupBy(names, (name) => name)) {
    equal(spellingsOf(`llvm.${name}`).length, rows.length, name);
  }
});

Deno.test("a name before, among or after the rows has no spelling", () => {
  for (const name of ["", "a", "ab", "abs.i32", "dx", "zzz"]) {
    deepEqual(spellingsOf(`llvm.${name}`), [], name);
  }
});
