// LLVM's "possible intended match": the place whose text is the fewest edits from the pattern's
// own spelling, regex syntax and all, with a small penalty for each line skipped.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import { isBlank } from "../cursor.ts";
import { joinRegex, type Pattern } from "../pattern/pattern.ts";

const WINDOW = 4096;
const WORST_SCORE = 50;
/** Past this product of the window and the pattern's length, LLVM does not look. */
const MAX_EFFORT = WINDOW * 2048;

/** The offset of the near miss in a searched range, unless it is where the search began. */
export function findNearMiss(pattern: Pattern, input: Bytes, range: Span): number | undefined {
  const spelling = pattern.template ? joinRegex(pattern.template.nodes, false) : pattern.text;
  const window = Math.min(WINDOW, range.end - range.start);
  if (window * spelling.length > MAX_EFFORT) return undefined;
  const text = input.slice(
    range.start,
    Math.min(range.end, range.start + window + spelling.length),
  );
  const row = new Int32Array(spelling.length + 1);
  let best = 0;
  let bestScore = WORST_SCORE;
  for (let at = 0, lines = 0; at < window; at++) {
    if (text[at] === "\n") lines++;
    if (isBlank(text.charCodeAt(at))) continue;
    const lineEnd = text.indexOf("\n", at);
    const end = Math.min(at + spelling.length, lineEnd < 0 ? text.length : lineEnd);
    const score = editsUpTo(Math.floor(bestScore), text.slice(at, end), spelling, row) +
      lines / 100;
    if (score < bestScore) [best, bestScore] = [at, score];
  }
  return best === 0 ? undefined : range.start + best;
}

/**
 * The edit distance from a text to one at least as long, or more than `bound` if it is.
 * Only cells within `bound` of the diagonal can matter.
 */
function editsUpTo(bound: number, short: Bytes, long: Bytes, row: Int32Array): number {
  if (long.length - short.length > bound) return bound + 1;
  for (let j = 0; j <= long.length; j++) row[j] = j;
  for (let i = 1; i <= short.length; i++) {
    const byte = short.charCodeAt(i - 1);
    const first = Math.max(1, i - bound);
    const last = Math.min(long.length, i + bound);
    let diagonal = row[first - 1];
    let least = row[first - 1] = i;
    for (let j = first; j <= last; j++) {
      const replaced = diagonal + (byte === long.charCodeAt(j - 1) ? 0 : 1);
      diagonal = row[j];
      row[j] = Math.min(replaced, diagonal + 1, row[j - 1] + 1);
      if (row[j] < least) least = row[j];
    }
    if (least > bound) return bound + 1;
  }
  return row[long.length];
}
