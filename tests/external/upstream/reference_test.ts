import assert from "node:assert/strict";
import { differenceFrom, referenceCases } from "./reference.ts";
import { DIFFERENCES } from "./reference_differences.ts";

const cases = referenceCases();

for (const each of cases) {
  const reason = DIFFERENCES[each.id];
  Deno.test(`${each.id} ${reason ? "differs from LLVM as listed" : "gives LLVM's bytes"}`, () => {
    const difference = differenceFrom(each);
    assert.equal(difference !== "", reason !== undefined, difference || "it no longer differs");
  });
}

Deno.test("at most 3% of the recorded commands are listed as different", () => {
  assert.ok(Object.keys(DIFFERENCES).length <= 0.03 * cases.length);
});
