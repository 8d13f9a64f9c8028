import type { Bytes } from "../../support/bytes.ts";
import { type Automaton, buildAutomaton } from "./automaton.ts";
import { Backtracker, withoutReferences } from "./backtrack.ts";
import { searchLongest, type Slots } from "./longest.ts";
import { Steps } from "./steps.ts";
import type { Node } from "./tree.ts";

export interface MatcherOptions {
  readonly ignoreCase: boolean;
  /** Whether the regex has back-references. */
  readonly refersBack: boolean;
  /** Whether groups inside repeats and choices must be found too. */
  readonly allGroups?: boolean;
}

/** A compiled regex. It backtracks only if it must, and then only where a match could be. */
export class Matcher {
  readonly #steps: Steps;
  readonly #exact: Automaton | undefined;

  constructor(items: readonly Node[], { ignoreCase, refersBack, allGroups }: MatcherOptions) {
    const plain = refersBack ? [withoutReferences({ kind: "sequence", items })] : items;
    this.#steps = new Steps(plain, ignoreCase);
    if (refersBack || (allGroups && this.#steps.hidesGroups)) {
      this.#exact = buildAutomaton({ kind: "sequence", items }, ignoreCase);
    }
  }

  /**
   * The leftmost-longest match from an offset on. Slots of unused groups are -1 or missing.
   * @param folded `foldCase(text)` if case is ignored, else the text.
   */
  search(text: Bytes, folded: Bytes, from: number): Slots | undefined {
    let rough = searchLongest(this.#steps, folded, from);
    if (this.#exact === undefined || rough === undefined) return rough;
    const backtracker = new Backtracker(this.#exact, text, folded);
    for (; rough; rough = searchLongest(this.#steps, folded, rough[0] + 1)) {
      const match = backtracker.longestAt(rough[0], rough[1]);
      if (match) return match;
    }
    return undefined;
  }
}
