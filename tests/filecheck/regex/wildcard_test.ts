import { deepEqual, equal, ok } from "node:assert/strict";
import { searchLongest } from "../../../filecheck/regex/longest.ts";
import { compileAnyRegex, compileRegex } from "../../../filecheck/regex/matcher.ts";
import { parseRegex } from "../../../filecheck/regex/parse.ts";
import { Steps } from "../../../filecheck/regex/steps.ts";
import type { Node } from "../../../filecheck/regex/tree.ts";
import { asWildcard, searchWildcard } from "../../../filecheck/regex/wildcard.ts";
import { Random } from "../../random.ts";

const text = (text: string): Node => ({ kind: "text", text });

const word = (random: Random, letters: string, most: number) =>
  Array.from({ length: random.below(most + 1) }, () => random.pick([...letters])).join("");

Deno.test("texts around .* match as they do in the general search", () => {
  const random = new Random(1);
  let matches = 0;
  for (let count = 0; count < 20000; count++) {
    const nodes = [text(word(random, "ab", 2))];
    for (let gaps = 1 + random.below(3); gaps > 0; gaps--) {
      const body = parseRegex(`${word(random, "ab", 1)}.*`, false);
      nodes.push(random.chance(0.5) ? { kind: "group", body } : body);
      nodes.push(text(word(random, "ab", 2)), text(word(random, "abc", 1)));
    }
    const input = word(random, "aaabbbcc\n", 40);
    const from = random.below(input.length + 2);
    const expected = searchLongest(new Steps(nodes, false), input, from);
    deepEqual(searchWildcard(asWildcard(nodes)!, input, from), expected);
    if (expected) matches++;
  }
  ok(matches > 2000);
});

Deno.test("references to a .* match as they do when backtracking", () => {
  const random = new Random(2);
  const options = { ignoreCase: false, refersBack: true };
  let matches = 0;
  for (let count = 0; count < 10000; count++) {
    const nodes = [text(word(random, "ab", 1))];
    let groups = 0;
    for (let parts = 1 + random.below(3); parts > 0; parts--) {
      const body = parseRegex(`${word(random, "ab", 1)}.*`, false);
      const isGroup = groups === 0 || random.chance(0.5);
      nodes.push(isGroup ? { kind: "group", body } : body, text(word(random, "bc", 1)));
      if (isGroup) groups++;
      if (parts > 1 && random.chance(0.5)) continue;
      nodes.push({ kind: "reference", group: 1 + random.below(groups) });
      nodes.push(text(word(random, "bc", 1)));
    }
    const input = word(random, "aaabbc\n", 24);
    const from = random.below(3);
    const expected = compileAnyRegex(nodes, options)(input, input, from);
    deepEqual(compileRegex(nodes, options)(input, input, from), expected);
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
