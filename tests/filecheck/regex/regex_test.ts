import { deepEqual, equal, throws } from "node:assert/strict";
import { parseRegex } from "../../../filecheck/regex/parse.ts";
import { Regex } from "../../../filecheck/regex/search.ts";
import { anchorHolds, type Node } from "../../../filecheck/regex/tree.ts";
import { Random } from "../../random.ts";

/** The text of the match and of each group. */
function find(source: string, text: string, options = {}) {
  return new Regex(source, options).search(text)?.map((span) => {
    return span && text.slice(span.start, span.end);
  });
}

Deno.test("the match is the leftmost, then the longest", () => {
  deepEqual(find("[0-9]|1[0-5]", "i 14"), ["14"]);
  deepEqual(find("b+|ab", "abbb"), ["ab"]);
  deepEqual(find("((b*)|[ab])((b)+)(.|(.+b[ab]))", "aabbaa")?.[0], "abba");
});

Deno.test("each repeat takes all that it can from the left, whatever the parentheses", () => {
  deepEqual(find("(a?a?b?)(.*)", "aabc"), ["aabc", "aab", "c"]);
  deepEqual(find("(a?(aab)?)(.*)", "aab"), ["aab", "a", undefined, "ab"]);
});

Deno.test("a group in a repeat holds its last turn, and an unused one nothing", () => {
  deepEqual(find("(ab|c)+|(x)", "abcab"), ["abcab", "ab", undefined]);
});

Deno.test("in brackets a backslash and a leading bracket are members", () => {
  deepEqual(find("[a-c\\]+", "xa\\b"), ["a\\b"]);
  deepEqual(find("[]x]+", "a]x"), ["]x"]);
  deepEqual(find("[\\w]", "abc"), undefined);
  deepEqual(find("[[:digit:][.hyphen.][=a=]]+", "z1-a"), ["1-a"]);
});

Deno.test("only a set that names the line break crosses it", () => {
  deepEqual(find("a[[:space:]]b", "a\nb"), ["a\nb"]);
  equal(find("a.b|a[^x]b", "a\nb"), undefined);
});

Deno.test("anchors hold at line breaks and at the ends of words", () => {
  deepEqual(find("^b.$", "ab1\nb2\n"), ["b2"]);
  deepEqual(find("[[:<:]]a.[[:>:]]", "xa1 a23 a4"), ["a4"]);
  equal(new Regex("^a").search("aa", 1), undefined);
});

Deno.test("a Perl escape is its letter", () => {
  deepEqual(find("\\d+", "12dd"), ["dd"]);
});

Deno.test("a back-reference repeats its group", () => {
  deepEqual(find("([a-z]+)-\\1", "ab-c xyz-yz"), ["yz-yz", "yz"]);
});

Deno.test("case can be ignored", () => {
  deepEqual(find("Ab+[C]", "aBBc", { ignoreCase: true }), ["aBBc"]);
});

Deno.test("invalid regexes get LLVM's words", () => {
  const complaints = [
    ["a*?", "repetition-operator operand invalid"],
    ["a||b", "empty (sub)expression"],
    ["(a", "parentheses not balanced"],
    ["[a", "brackets ([ ]) not balanced"],
    ["a{1", "braces not balanced"],
    ["a{256}", "invalid repetition count(s)"],
    ["[z-a]", "invalid character range"],
    ["[[:word:]]", "invalid character class"],
    ["[[.nope.]]", "invalid collating element"],
    ["(a\\1)", "invalid backreference number"],
    ["a\\", "trailing backslash (\\)"],
  ];
  for (const [source, message] of complaints) throws(() => new Regex(source), { message });
});

Deno.test("regexes that make a backtracking engine hang get an answer", () => {
  const text = "a".repeat(20_000);
  for (const source of ["(a+)+b", "(a*)*b{20}", ".*a.*a.*a.*[bc]", "^((a|aa)*)-\\1"]) {
    equal(find(source, text), undefined);
  }
});

/** Every offset at which a node can end, straight from the definitions. */
function ends(node: Node, text: string, starts: number[]): number[] {
  const step = (inner: Node, from: number[]) => [...new Set(ends(inner, text, from))];
  switch (node.kind) {
    case "text":
      return starts.filter((at) => text[at] === node.text).map((at) => at + 1);
    case "set":
      return starts.filter((at) => node.set[text.charCodeAt(at)]).map((at) => at + 1);
    case "anchor":
      return starts.filter((at) => anchorHolds(node.anchor, text, at));
    case "group":
      return step(node.body, starts);
    case "sequence":
      return node.items.reduce((from, item) => step(item, from), starts);
    case "choice":
      return node.items.flatMap((item) => step(item, starts));
    case "repeat": {
      const all = new Set<number>();
      for (let count = 0; count <= node.max && starts.length > 0; count++) {
        if (count >= node.min) starts = starts.filter((at) => !all.has(at) && all.add(at));
        starts = step(node.body, starts);
      }
      return [...all];
    }
    default:
      throw new Error(`No definition for ${node.kind}`);
  }
}

Deno.test("random regexes match where the definitions say, on short and long lines", () => {
  const random = new Random(7);
  const sequence = (depth: number): string =>
    Array.from({ length: 1 + random.below(4) }, () => {
      if (random.chance(0.05)) return random.pick(["^", "$", "[[:<:]]"]);
      const atom = depth > 0 && random.chance(0.25)
        ? `(${sequence(depth - 1)}|${sequence(depth - 1)})`
        : random.pick(["a", "b", "c", ".", "[ab]", "[b[:space:]]"]);
      return atom + random.pick(["", "", "*", "+", "?", "{2}", "{1,3}", "{2,}"]);
    }).join("");
  for (let round = 0; round < 600; round++) {
    const source = sequence(1) + random.pick(["", "c"]);
    const alphabet = [...round % 20 === 0 ? "ab".repeat(30) + "c\n" : "aabbc\n"];
    const text = Array.from({ length: alphabet.length * 2 }, () => random.pick(alphabet)).join("");
    const tree = parseRegex(source, false);
    let expected;
    for (let start = 0; start <= text.length && !expected; start++) {
      const end = Math.max(...ends(tree, text, [start]));
      if (end >= 0) expected = { start, end };
    }
    deepEqual(new Regex(source).search(text)?.[0], expected, JSON.stringify({ source, text }));
  }
});
