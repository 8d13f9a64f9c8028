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

/** Picks the quickest way that is exact for a regex's shape. */
export function compileRegex(items: readonly Node[], options: MatcherOptions): Matcher {
  if (options.ignoreCase) return compileAnyRegex(items, options);
  if (options.refersBack) return compileReferring(items, options);
  const wildcard = asWildcard(items);
  if (!wildcard) return compileAnyRegex(items, options);
  return (text, _, from) => searchWildcard(wildcard, text, from);
}

/**
 * In a generated test a phi may name itself, as in `[[X:%.*]] = phi i8 [ [[X]], %a ]`. If each
 * reference is read as a copy of its group, and the best match then repeats them all, it is the match.
 */
function compileReferring(items: readonly Node[], options: MatcherOptions): Matcher {
  const groups = items.filter(({ kind }) => kind === "group");
  const wildcard = asWildcard(
    items.map((node) => node.kind === "reference" ? groups[node.group - 1] ?? node : node),
  );
  if (!wildcard) return compileAnyRegex(items, options);
  let exact: Matcher | undefined;
  return (text, folded, from) => {
    const rough = searchWildcard(wildcard, text, from);
    return rough && (withoutCopies(rough, items, text) ??
      (exact ??= compileAnyRegex(items, options))(text, folded, rough[0]));
  };
}

/** Drops the slots of the references. Undefined if one of them differs from its group. */
function withoutCopies(rough: Slots, items: readonly Node[], text: Bytes): Slots | undefined {
  const slots = rough.slice(0, 2);
  let slot = 2;
  for (const node of items) {
    if (node.kind !== "group" && node.kind !== "reference") continue;
    const start = rough[slot++];
    const end = rough[slot++];
    if (node.kind === "group") slots.push(start, end);
    else if (
      text.slice(start, end) !== text.slice(slots[2 * node.group], slots[2 * node.group + 1])
    ) {
      return undefined;
    }
  }
  return slots;
}

/** The matcher backtracks only if it must, and then only where a match could be. */
export function compileAnyRegex(
  items: readonly Node[],
  { ignoreCase, refersBack, allGroups }: MatcherOptions,
): Matcher {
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
