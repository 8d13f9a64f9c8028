import { deepEqual, equal } from "node:assert/strict";
import { attributesIn, spellingsOf } from "../../../lower/releases/intrinsics.ts";
import { INTRINSIC_ROWS } from "../../../lower/releases/intrinsic_table.ts";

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

Deno.test("an attribute holds in its own range of releases", () => {
  const [splice] = spellingsOf("llvm.vector.splice.left");
  const [memset] = spellingsOf("llvm.memset");
  const releases = ["21.1", "22.1", "23.0", "24.0"] as const;
  const having = (spelling: typeof splice, word: string) =>
    releases.filter((release) => attributesIn(spelling, release).includes(word));
  deepEqual(splice.releases, ["22.1", "23.0", "24.0"]);
  deepEqual(having(splice, "2=immarg"), ["21.1", "22.1"]);
  deepEqual(having(memset, "nosync"), ["24.0"]);
});
