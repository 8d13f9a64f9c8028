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

const BLANKS = " \n\t\r\f\v";
/** A backslash that joins a line to the next. */
const SPLICE = /\\[ \t]*\r?\n/y;
const NAME = /[A-Za-z_$][\w$]*/y;
// `1.xxx` and `1.0.xx` swizzle a literal, so a number ends before such a dot.
const NUMBER = /\.?\d(?:[eEpP][-+]|\w|\.(?![xr][xr]*\b)|'\w)*/y;
const COMMENT = /\/\/(?:\\[ \t]*\r?\n|[^\r\n])*|\/\*[^]*?\*(?:\\\r?\n)*\//y;
const STRING = /"(?:\\\r?\n|\\.|[^"\\\n])*"/y;
const CHARACTER = /'(?:\\.|[^'\\\n])+'/y;
const UNCLOSED_COMMENT = /\/\*[^]*/y;
const PUNCTUATION =
  /\.\.\.|<<=|>>=|->|::|##|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|[-+*/%&|^<>=!~?:;,.()[\]{}#]/y;

type Pattern = readonly [kind: Token["kind"], pattern: RegExp, firstCharacter: RegExp];

const PATTERNS: readonly Pattern[] = [
  ["name", NAME, /[A-Za-z_$]/],
  ["number", NUMBER, /[.\d]/],
  ["comment", COMMENT, /\//],
  ["unknown", UNCLOSED_COMMENT, /\//],
  ["string", STRING, /"/],
  ["character", CHARACTER, /'/],
  ["punctuation", PUNCTUATION, /[^]/],
  ["unknown", /[\x80-\xFF]+|[^]/y, /[^]/],
];

const PATTERNS_BY_BYTE = Array.from(
  { length: 256 },
  (_, byte) => PATTERNS.filter(([, , first]) => first.test(String.fromCharCode(byte))),
);

function matches(pattern: RegExp, text: Bytes, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** @param base The number of the text's first byte, or undefined if it has no place. */
export function tokenize(text: Bytes, base?: number): Token[] {
  const tokens: Token[] = [];
  let startsLine = true;
  let followsSpace = false;
  for (let at = 0; at < text.length;) {
    const first = text[at];
    if (BLANKS.includes(first)) {
      startsLine ||= first === "\n" || first === "\r";
      followsSpace = true;
      at++;
    } else if (first === "\\" && matches(SPLICE, text, at)) at = SPLICE.lastIndex;
    else {
      const { kind, text: spelling, length } = readToken(text, at);
      const start = base === undefined ? -1 : base + at;
      const end = base === undefined ? -1 : start + length;
      tokens.push({ kind, text: spelling, start, end, startsLine, followsSpace });
      followsSpace = kind === "comment";
      startsLine &&= kind === "comment";
      at += length;
    }
  }
  return tokens;
}

/** A token's kind and text, and how many bytes of the source it takes. */
type Lexeme = Pick<Token, "kind" | "text"> & { readonly length: number };

function readToken(text: Bytes, at: number): Lexeme {
  const token = readWithinLine(text, at);
  let end = at + token.length;
  if (text[end] !== "\\") return token;
  // The token goes on in the next line if what stands there makes it longer.
  let whole = token;
  while (matches(SPLICE, text, end)) {
    end = SPLICE.lastIndex;
    const rest = end < text.length ? readWithinLine(text, end).text : "";
    const joined = readWithinLine(whole.text + rest, 0);
    const added = joined.length - whole.text.length;
    if (added <= 0) break;
    end += added;
    whole = { ...joined, length: end - at };
  }
  return whole;
}

function readWithinLine(text: Bytes, at: number): Lexeme {
  const patterns = PATTERNS_BY_BYTE[text.charCodeAt(at)] ?? PATTERNS;
  let index = 0;
  while (!matches(patterns[index][1], text, at)) index++;
  const [kind, { lastIndex }] = patterns[index];
  return { kind, text: text.slice(at, lastIndex), length: lastIndex - at };
}

/** A token that the compiler makes up. */
export function madeToken(kind: Token["kind"], text: Bytes, { start, end }: Location): Token {
  return { kind, text, start, end, startsLine: false, followsSpace: true };
}
