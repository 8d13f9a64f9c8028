import type { Bytes } from "../../support/bytes.ts";
import { buildAutomaton } from "./automaton.ts";
import { Backtracker, withoutReferences } from "./backtrack.ts";
import { searchLongest, type Slots } from "./longest.ts";
import { Steps } from "./steps.ts";
import type { Node } from "./tree.ts";
import { asWildcard, searchWildcard } from "./wildcard.ts";

export interface MatcherOptions {
  readonly ignoreCase: boolean;
  /** Whether the regex has back-references. */
  readonly refersBack: boolean;
  /** Whether groups inside repeats and choices must be found too. */
  readonly allGroups?: boolean;
}

/**
 * A compiled regex. It gives the leftmost-longest match from an offset on. Slots of unused groups
 * are -1 or missing.
 *
 * @param folded `foldCase(text)` if case is ignored, else the text.
 */
export type Matcher = (text: Bytes, folded: Bytes, from: number) => Slots | undefined;

/** The matcher backtracks only if it must, and then only where a match could be. */
export function compileRegex(
  items: readonly Node[],
  { ignoreCase, refersBack, allGroups }: MatcherOptions,
): Matcher {
  const wildcard = ignoreCase ? undefined : asWildcard(items);
  if (wildcard) return (text, _, from) => searchWildcard(wildcard, text, from);
  const plain = refersBack ? [withoutReferences({ kind: "sequence", items })] : items;
  const steps = new Steps(plain, ignoreCase);
  if (!refersBack && !(allGroups && steps.hidesGroups)) {
    return (_, folded, from) => searchLongest(steps, folded, from);
  }
  const exact = buildAutomaton({ kind: "sequence", items }, ignoreCase);
  return (text, folded, from) => {
    let backtracker: Backtracker | undefined;
    let rough = searchLongest(steps, folded, from);
    for (; rough; rough = searchLongest(steps, folded, rough[0] + 1)) {
      backtracker ??= new Backtracker(exact, text, folded);
      const match = backtracker.longestAt(rough[0], rough[1]);
      if (match) return match;
    }
    return undefined;
  };
}
