import assert from "node:assert/strict";
import { SCALARS, wrongCalls } from "./values.ts";

// To be quick, each function meets each scalar in one shape, which changes from one to the next.
for (const [turn, [letter, [name]]] of Object.entries(SCALARS).entries()) {
  Deno.test(`the library's functions of ${name} compute what they are defined to`, () => {
    const pick = (shapes, index) => [shapes[(index + turn) % shapes.length]];
    assert.deepEqual(wrongCalls(letter, pick, turn % 2 ? ["-Zpr"] : []), []);
  });
}
