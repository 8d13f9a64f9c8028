import { deepStrictEqual, equal } from "node:assert/strict";
import { CheckText } from "../../../filecheck/read/check_text.ts";
import { type Scan, scanDirectives } from "../../../filecheck/read/directives.ts";
import { Lookahead } from "../../../filecheck/read/lookahead.ts";
import { Source } from "../../../support/source.ts";

const PIECES = "A,A,A-B,B,RUN,COM,:,:,: x,-NEXT,_NOT,-NOT,-COUNT-2,-COUNT-,{LITERAL},-, , ,\n,\n,\r"
  .split(",");

Deno.test("a text that is scanned often gives the same directives from its index", () => {
  const checks = (
    { directives, end }: Scan,
  ) => [directives.filter(({ kind }) => kind !== "comment"), end];
  let seed = 1;
  const piece = () => PIECES[(seed = seed * 48271 % 0x7fffffff) % PIECES.length];
  for (let round = 0; round < 60; round++) {
    const text = Array.from({ length: 300 }, piece).join("") +
      (round % 10 ? "" : " A{\nLITERAL}: x");
    const indexed = new CheckText(new Source("", text));
    for (let use = 0; use < 40; use++) indexed.scan(["A"], ["RUN"], true);
    for (const prefixes of [["A"], ["A-B", "B"], ["A", "A-NOT", "R"]]) {
      const rest = [prefixes, ["RUN", "COM"], round % 2 === 0] as const;
      deepStrictEqual(checks(indexed.scan(...rest)), checks(scanDirectives(text, ...rest)), text);
    }
  }
});

Deno.test("a word is found however far beyond an earlier search it lies", () => {
  for (let at = 4090; at < 4100; at++) {
    const lookahead = new Lookahead(`${"x".repeat(at)}{{x`, "{{");
    equal(lookahead.from(0, 10) >= 10, true);
    equal(lookahead.from(20, at + 2), at);
  }
});
