import { deepEqual, equal, ok } from "node:assert/strict";
import { searchLongest } from "../../filecheck/regex/longest.ts";
import { parseRegex } from "../../filecheck/regex/parse.ts";
import { Steps } from "../../filecheck/regex/steps.ts";
import type { Node } from "../../filecheck/regex/tree.ts";
import { asWildcard, searchWildcard } from "../../filecheck/regex/wildcard.ts";
import { Random } from "../random.ts";

const text = (text: string): Node => ({ kind: "text", text });

Deno.test("text around one .* matches as it does in the general search", () => {
  const random = new Random(1);
  const word = (letters: string, most: number) =>
    Array.from({ length: random.below(most + 1) }, () => random.pick([...letters])).join("");
  let matches = 0;
  for (let count = 0; count < 5000; count++) {
    const body = parseRegex(`${word("ab", 1)}.*`, false);
    const middle: Node = random.chance(0.5) ? { kind: "group", body } : body;
    const nodes = [text(word("ab", 2)), middle, text(word("ab", 2)), text(word("abc", 1))];
    const input = word("aabbc\n", 20);
    const from = random.below(input.length + 2);
    const expected = searchLongest(new Steps(nodes, false), input, from);
    deepEqual(searchWildcard(asWildcard(nodes)!, input, from), expected);
    if (expected) matches++;
  }
  ok(matches > 1000);
});

Deno.test("other shapes are left to the general search", () => {
  const anything = parseRegex(".*", false);
  for (const source of [".+", "a*", "[^a]*", ".*a", "a|.*", "^.*", ".{0,3}"]) {
    equal(asWildcard([parseRegex(source, false)]), undefined, source);
  }
  equal(asWildcard([anything, text("a"), anything]), undefined);
  equal(asWildcard([anything, text("a\nb")]), undefined);
});
