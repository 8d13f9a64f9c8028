import { deepEqual, equal, throws } from "node:assert/strict";
import { memoized } from "../../support/memo.ts";

Deno.test("a result is worked out once, and a failure each time", () => {
  const asked: string[] = [];
  const parse = memoized((text) => (asked.push(text), JSON.parse(text)));
  equal(parse("[1]"), parse("[1]"));
  throws(() => parse("["));
  throws(() => parse("["));
  deepEqual(asked, ["[1]", "[", "["]);
});

Deno.test("not every result is kept", () => {
  const wrap = memoized((text) => [text]);
  const first = wrap("first");
  for (let count = 0; count < 10_000; count++) deepEqual(wrap(`${count}`), [`${count}`]);
  equal(wrap("first") === first, false);
});
