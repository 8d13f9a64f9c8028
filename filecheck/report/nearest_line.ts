// The hint for a pattern that was not found: the most similar line, with the part that differs.
// The real matcher finds that part, as what lies between the longest start and the longest end of
// the pattern that do match, so regexes and variables count for what they mean.

import { type Bytes, toText } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import type { Source } from "../../support/source.ts";
import type { Finding } from "../match/findings.ts";
import { joinRegex, type Pattern } from "../pattern/pattern.ts";
import type { Slots } from "../regex/longest.ts";
import { compileRegex } from "../regex/matcher.ts";
import { foldCase, type Node } from "../regex/tree.ts";

/** How much of the searched range is compared, and the longest line or pattern worth showing. */
const WINDOW = 2 ** 16;
const MAX_LENGTH = 1000;

export function nearestLineHints(finding: Finding, input: Source, ignoreCase: boolean): Bytes[] {
  const { kind, pattern, span } = finding;
  if (kind !== "missing" || pattern.text.length > MAX_LENGTH) return [];
  const { template } = pattern;
  if (template?.refersBack || template?.needsJoining) return [];
  const fold = (text: Bytes): Bytes => ignoreCase ? foldCase(text) : text;
  const words = wordsOf(pattern);
  const window = input.text.slice(span.start, Math.min(span.end, span.start + WINDOW));
  const found = mostSimilarLine(fold(window), fold(words.map(fixedText).join("")));
  if (found === undefined) return [];

  const line = window.slice(found.start, found.end);
  const search = (part: Node[], from: number): Slots | undefined =>
    compileRegex(part, { ignoreCase, refersBack: false })(line, fold(line), from);
  const head = longest(words.length, (count) => search(words.slice(0, count), 0));
  const lastWords = (count: number): Node[] => words.slice(words.length - count);
  const from = head.match[1];
  const tail = longest(words.length - head.count, (count) => search(lastWords(count), from));
  const to = tail.count > 0 ? tail.match[0] : line.length;

  const expected = words.slice(head.count, words.length - tail.count).map(spell).join("");
  const columns = (start: number, end: number): number => toText(line.slice(start, end)).length;
  const marker = " ".repeat(columns(0, from)) + "^".padEnd(columns(from, to), "~");
  const place = `${input.name}:${input.position(span.start + found.start).line}`;
  const difference = expected ? `expects "${expected}" at the mark` : "lacks the marked text";
  return [
    `${pattern.source.place(pattern.offset)}: the nearest line is ${place}; ` +
    `the check ${difference}\n  ${line.replaceAll("\t", " ")}\n  ${marker}`,
  ];
}

/** The pattern with its text cut into words and single marks, so that whole words differ. */
function wordsOf({ text, template }: Pattern): Node[] {
  const nodes: readonly Node[] = template?.nodes ?? [{ kind: "text", text }];
  return nodes.flatMap((node): Node[] => {
    if (node.kind !== "text") return [node];
    const words = node.text.slice(0, MAX_LENGTH).match(/[\w\x80-\xFF]+|[^]/g) ?? [];
    return words.map((text) => ({ kind: "text", text }));
  });
}

/** A line break stands for a regex, since no line holds one. */
function fixedText(node: Node): Bytes {
  return node.kind === "text" ? node.text : "\n";
}

function spell(node: Node): Bytes {
  if (node.kind === "text") return node.text;
  return `{{${joinRegex([node.kind === "group" ? node.body : node], true)}}}`;
}

/** The first line with the most of the text's byte pairs, if it has at least half of them. */
function mostSimilarLine(window: Bytes, text: Bytes): Span | undefined {
  const pairs = new Set<Bytes>();
  for (let at = 0; at + 2 <= text.length; at++) {
    if (text[at] !== "\n" && text[at + 1] !== "\n") pairs.add(text.slice(at, at + 2));
  }
  let best: Span | undefined;
  let bestScore = Math.max(0, pairs.size - 1) / 2;
  let start = 0;
  for (const line of window.split("\n")) {
    let score = 0;
    if (line.length <= MAX_LENGTH) {
      for (const pair of pairs) score += Number(line.includes(pair));
    }
    if (score > bestScore) [best, bestScore] = [{ start, end: start + line.length }, score];
    start += line.length + 1;
  }
  return best;
}

/** The highest count up to `most` that still matches. Zero always does. */
function longest(
  most: number,
  search: (count: number) => Slots | undefined,
): { count: number; match: Slots } {
  let count = 0;
  while (count < most) {
    const middle = (count + most + 1) >> 1;
    if (search(middle)) count = middle;
    else most = middle - 1;
  }
  return { count, match: search(count)! };
}
