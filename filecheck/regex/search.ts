// The regex engine for tools other than FileCheck, such as grep and sed.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import { compileRegex, type Matcher } from "./matcher.ts";
import { parseRegex } from "./parse.ts";
import { foldCase } from "./tree.ts";

/** The whole match, then each group; a group that took no part is undefined. */
export type RegexMatch = readonly [Span, ...(Span | undefined)[]];

/**
 * A POSIX extended regex in LLVM's dialect. `^` and `$` hold at every line break, which neither
 * `.` nor a negated set matches. `[[:<:]]` and `[[:>:]]` are the ends of a word.
 */
export class Regex {
  readonly groupCount: number;
  readonly #matcher: Matcher;
  readonly #ignoreCase: boolean;
  /** Kept because a caller searches one text again and again, from further on. */
  #last = { text: "", folded: "" };

  /** Throws {@link RegexError} if the regex is invalid. An empty one is. */
  constructor(source: Bytes, { ignoreCase = false }: { ignoreCase?: boolean } = {}) {
    const { items, groupCount, refersBack } = parseRegex(source, ignoreCase);
    this.groupCount = groupCount;
    this.#matcher = compileRegex(items, { ignoreCase, refersBack, allGroups: true });
    this.#ignoreCase = ignoreCase;
  }

  /** The leftmost-longest match that starts at `from` or later. Anchors see the whole text. */
  search(text: Bytes, from = 0): RegexMatch | undefined {
    if (this.#ignoreCase && text !== this.#last.text) this.#last = { text, folded: foldCase(text) };
    const slots = this.#matcher(text, this.#ignoreCase ? this.#last.folded : text, from);
    if (slots === undefined) return undefined;
    const match: [Span, ...(Span | undefined)[]] = [{ start: slots[0], end: slots[1] }];
    for (let slot = 2; slot <= 2 * this.groupCount; slot += 2) {
      match.push(slots[slot + 1] >= 0 ? { start: slots[slot], end: slots[slot + 1] } : undefined);
    }
    return match;
  }
}
