import type { Bytes } from "../../../support/bytes.ts";
import type { Location } from "../diagnostics/location.ts";

/** A keyword is a name. What is malformed is "unknown", since a skipped region may hold it. */
export interface Token extends Location {
  readonly kind:
    | "name"
    | "number"
    | "string"
    | "character"
    | "punctuation"
    | "comment"
    | "unknown"
    | "end";
  readonly text: Bytes;
  readonly startsLine: boolean;
  readonly followsSpace: boolean;
  /** Set on a macro's name inside its own expansion, which is never expanded again. */
  readonly isFinal?: boolean;
}

const SPACE = /(?:[ \t\f\v\r]|\\[ \t]*\r?\n)+/y;
const NAME = /[A-Za-z_$][\w$]*/y;
// `1.xxx` and `1.0.xx` swizzle a literal, so a number ends before such a dot.
const NUMBER = /\.?\d(?:[eEpP][-+]|\w|\.(?![xr][xr]*\b)|'\w)*/y;
const COMMENT = /\/\/(?:\\[ \t]*\r?\n|[^\r\n])*|\/\*[^]*?\*\//y;
const STRING = /"(?:\\\r?\n|\\.|[^"\\\n])*"/y;
const CHARACTER = /'(?:\\.|[^'\\\n])+'/y;
const UNCLOSED_COMMENT = /\/\*[^]*/y;
const PUNCTUATION =
  /\.\.\.|<<=|>>=|->|::|##|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|[-+*/%&|^<>=!~?:;,.()[\]{}#]/y;

const PATTERNS: readonly (readonly [Token["kind"], RegExp])[] = [
  ["name", NAME],
  ["number", NUMBER],
  ["comment", COMMENT],
  ["unknown", UNCLOSED_COMMENT],
  ["punctuation", PUNCTUATION],
  ["string", STRING],
  ["character", CHARACTER],
  ["unknown", /[\x80-\xFF]+|[^]/y],
];

/** @param base The number of the text's first byte, or undefined if it has no place. */
export function tokenize(text: Bytes, base?: number): Token[] {
  const tokens: Token[] = [];
  let startsLine = true;
  let followsSpace = false;
  for (let at = 0; at < text.length;) {
    SPACE.lastIndex = at;
    if (text[at] === "\n" || SPACE.test(text)) {
      startsLine ||= text[at] === "\n";
      followsSpace = true;
      at = text[at] === "\n" ? at + 1 : SPACE.lastIndex;
      continue;
    }
    for (const [kind, pattern] of PATTERNS) {
      pattern.lastIndex = at;
      if (!pattern.test(text)) continue;
      const next = pattern.lastIndex;
      const start = base === undefined ? -1 : base + at;
      const end = base === undefined ? -1 : base + next;
      tokens.push({ kind, text: text.slice(at, next), start, end, startsLine, followsSpace });
      followsSpace = kind === "comment";
      startsLine &&= kind === "comment";
      at = next;
      break;
    }
  }
  return tokens;
}

/** A token that the compiler makes up. */
export function madeToken(kind: Token["kind"], text: Bytes, { start, end }: Location): Token {
  return { kind, text, start, end, startsLine: false, followsSpace: true };
}
