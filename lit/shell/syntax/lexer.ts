// Splits a line into words and operators by lit's rules: `$`, `#`, `~` and brackets are ordinary
// bytes. Where bash would plainly do something else with one, the line is refused, not misread.

import type { Bytes } from "../../../support/bytes.ts";
import type { Environment } from "../../../support/tool.ts";
import { ShellSyntaxError, unsupported, type Word } from "./tree.ts";

/** A word, or an operator together with the descriptor number before it, such as `2>&`. */
export type Token = (Word & { readonly source: Bytes }) | Bytes;

const SPACE = /[ \t-\r]*/y;
const OPERATOR = /\d*(?:>>|>&|<<|<&|>|<)|&&|&>>?|\|[|&]|[;|&]/y;
const BARE = /[^ \t-\r;|&<>'"\\]+/y;
/** lit keeps a backslash that opens a word, as in `grep \.text`. */
const OPENING_BACKSLASH = /\\(?=[^ \t-\r;|&<>'"\\])/y;
const DOUBLE_QUOTED = /[^"\\]+|\\[^]/y;

/** @param env Tells a variable, which lit would not expand, from a mere `$` as in `-D$GLOBAL=1`. */
export function tokenize(line: Bytes, env: Environment): Token[] {
  const tokens: Token[] = [];
  let at = 0;

  function take(pattern: RegExp): Bytes | undefined {
    pattern.lastIndex = at;
    return pattern.test(line) ? line.slice(at, at = pattern.lastIndex) : undefined;
  }

  function quoted(): Bytes | undefined {
    const opener = line[at];
    if (opener === "\\") return line.slice(at + 1, at += 2) || "\\";
    if (opener !== "'" && opener !== '"') return undefined;
    let text = "";
    at++;
    if (opener === "'") text = line.slice(at, at = Math.max(at, line.indexOf("'", at)));
    else {
      for (let part = take(DOUBLE_QUOTED); part; part = take(DOUBLE_QUOTED)) {
        text += part[0] === "\\" && '"\\$'.includes(part[1]) ? part[1] : part;
      }
    }
    if (line[at++] !== opener) throw new ShellSyntaxError(`missing closing quote (${opener})`);
    return text;
  }

  function word(): Token {
    const start = at;
    let text = take(OPENING_BACKSLASH) ?? "";
    let glob = text + text;
    let isGlob = false;
    for (;;) {
      const bare = take(BARE);
      const part = bare ?? quoted();
      if (part === undefined) break;
      if (bare && /[*?$`]/.test(bare)) {
        refuseExpansions(bare, env);
        isGlob ||= /[*?]/.test(bare);
      }
      text += part;
      glob += bare ?? part.replace(/[*?[\]\\]/g, "\\$&");
    }
    return { text, glob: isGlob ? glob : undefined, source: line.slice(start, at) };
  }

  for (take(SPACE); at < line.length; take(SPACE)) tokens.push(take(OPERATOR) ?? word());
  return tokens;
}

function refuseExpansions(bare: Bytes, env: Environment): void {
  if (bare.includes("$(")) throw unsupported("command substitutions ($(...))");
  if (bare.includes("`")) throw unsupported("command substitutions (backticks)");
  for (const [, name] of bare.matchAll(/\$\{?(\w+|\?)/g)) {
    if (name === "?" || Object.hasOwn(env, name)) throw unsupported(`variables ($${name})`);
  }
}
