import { deepEqual, equal, ok } from "node:assert/strict";
import { searchLongest } from "../../filecheck/regex/longest.ts";
import { parseRegex } from "../../filecheck/regex/parse.ts";
import { Steps } from "../../filecheck/regex/steps.ts";
import type { Node } from "../../filecheck/regex/tree.ts";
import { asWildcard, searchWildcard } from "../../filecheck/regex/wildcard.ts";
import { Random } from "../random.ts";

const text = (text: string): Node => ({ kind: "text", text });

Deno.test("texts around .* match as they do in the general search", () => {
  const random = new Random(1);
  const word = (letters: string, most: number) =>
    Array.from({ length: random.below(most + 1) }, () => random.pick([...letters])).join("");
  let matches = 0;
  for (let count = 0; count < 20000; count++) {
    const nodes = [text(word("ab", 2))];
    for (let gaps = 1 + random.below(3); gaps > 0; gaps--) {
      const body = parseRegex(`${word("ab", 1)}.*`, false);
      nodes.push(random.chance(0.5) ? { kind: "group", body } : body);
      nodes.push(text(word("ab", 2)), text(word("abc", 1)));
    }
    const input = word("aaabbbcc\n", 40);
    const from = random.below(input.length + 2);
    const expected = searchLongest(new Steps(nodes, false), input, from);
    deepEqual(searchWildcard(asWildcard(nodes)!, input, from), expected);
    if (expected) matches++;
  }
  ok(matches > 2000);
});

Deno.test("other shapes are left to the general search", () => {
  const anything = parseRegex(".*", false);
  for (const source of [".+", "a*", "[^a]*", ".*a", "a|.*", "^.*", ".{0,3}"]) {
    equal(asWildcard([parseRegex(source, false)]), undefined, source);
  }
  equal(asWildcard([anything, text("a\n"), anything]), undefined);
  equal(asWildcard([anything, text("a\nb")]), undefined);
});
