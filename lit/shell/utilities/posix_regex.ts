// grep's and sed's regexes, respelled for FileCheck's engine. Where GNU's programs might read a
// pattern otherwise than that engine does, the utility declines and they get the job.

import { escapeRegex } from "../../../filecheck/regex/parse.ts";
import { Regex } from "../../../filecheck/regex/search.ts";
import { RegexError } from "../../../filecheck/regex/tree.ts";
import type { Bytes } from "../../../support/bytes.ts";
import type { Environment } from "../../../support/tool.ts";
import { Declined } from "./flags.ts";

const PIECE = /\\[^]|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|[^]/g;

const GNU_ESCAPES = new Map([
  ["\\w", "[[:alnum:]_]"],
  ["\\W", "[^[:alnum:]_]"],
  ["\\s", "[[:space:]]"],
  ["\\S", "[^[:space:]]"],
  ["\\<", "[[:<:]]"],
  ["\\>", "[[:>:]]"],
]);

export interface Dialect {
  readonly syntax: "basic" | "extended" | "fixed";
  readonly ignoreCase: boolean;
}

/** Throws {@link Declined}. */
export function compilePosix(pattern: Bytes, { syntax, ignoreCase }: Dialect): Regex {
  const source = syntax === "fixed" ? escapeRegex(pattern) : respell(pattern, syntax === "basic");
  try {
    return new Regex(source, { ignoreCase });
  } catch (error) {
    throw error instanceof RegexError ? new Declined(`with the regex '${pattern}'`) : error;
  }
}

/** Declines text that the system's program would read as characters, where we see bytes. */
export function requireBytewise(text: Bytes, env: Environment): void {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "C";
  if (locale !== "C" && locale !== "POSIX" && /[\x80-\xFF]/.test(text)) {
    throw new Declined(`on non-ASCII text in the locale ${locale}`);
  }
}

function respell(pattern: Bytes, basic: boolean): Bytes {
  const pieces = (pattern.match(PIECE) ?? []).map((piece) => {
    if (!basic || !/^\\?[(){}|+?]$/.test(piece)) return piece;
    return piece.length === 1 ? `\\${piece}` : piece[1];
  });
  return pieces.map((piece, index) => {
    const known = GNU_ESCAPES.get(piece);
    if (known) return known;
    const isOddInterval = piece === "{" && !/\d/.test(pieces[index + 1] ?? "");
    if (isOddInterval || /^\\[a-zA-Z0`']|^\[(:|.*\[[.=]|.*\[:[<>])/s.test(piece)) {
      throw new Declined(`with '${piece}' in a regex`);
    }
    if (!basic) return piece;
    const opens = (at: number): boolean => at < 0 || pieces[at] === "(" || pieces[at] === "|";
    // GNU's grep takes this `$` for an anchor in some places, which POSIX does not.
    if (piece === "$" && /^\\[)|]$/.test(pieces[index + 1] ?? "")) {
      throw new Declined("with '$' before a plain ')' or '|' in a regex");
    }
    const closes = index === pieces.length - 1 || ")|".includes(pieces[index + 1]);
    const isPlain = piece === "^" ? !opens(index - 1) : piece === "$" ? !closes : piece === "*" &&
      (opens(index - 1) || (pieces[index - 1] === "^" && opens(index - 2)));
    return isPlain ? `\\${piece}` : piece;
  }).join("");
}
