// A path must reach a command whole, whatever it holds and whichever quotes stand around its %s.
// Byte strings leave the chars above 255 unused, so a literal's awkward bytes wait there, unseen by
// later substitutions. Once the line is complete, they are quoted to suit where they landed.

import type { Bytes } from "../../support/bytes.ts";

const SHIFT = 0x100;
const AWKWARD = /[^\w@+=:,./\x80-\u01FF-]/g;
const SHIFTED = /[\u0100-\u01FF]/g;
const SHIFTED_RUN = /[\u0100-\u01FF]+/g;
const QUOTED_OR_SHIFTED = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|[\u0100-\u01FF]+/g;
const BEFORE_INNER_SCRIPT = /\b(?:ba|da|z)?sh +-\w*c +$/;

/** Marks text, such as a path in a substitution's replacement, to reach the command unchanged. */
export function literal(text: Bytes): string {
  return text.replace(AWKWARD, shift);
}

/** Turns a line that holds {@link literal} text into an ordinary shell line. */
export function quoteLiterals(line: string): Bytes {
  return line.search(SHIFTED) < 0 ? line : requote(line, (quoted) => quoted);
}

function requote(line: string, finish: (quoted: Bytes) => string): string {
  return line.replace(QUOTED_OR_SHIFTED, (piece, offset: number) => {
    const quote = piece[0] === "'" || piece[0] === '"' ? piece[0] : "";
    if (quote && BEFORE_INNER_SCRIPT.test(line.slice(Math.max(0, offset - 16), offset))) {
      // The script of `sh -c` is split into words a second time.
      piece = quote + requote(piece.slice(1, -1), literal) + quote;
    }
    if (piece[0] === "\\") return `\\${unshift(piece[1])}`;
    return piece.replace(SHIFTED_RUN, (run) => finish(escapeWithin(quote, unshift(run))));
  });
}

function escapeWithin(quote: string, text: Bytes): Bytes {
  if (quote === "'") return text.replaceAll("'", "'\\''");
  if (quote === '"') return text.replace(/["\\$]/g, "\\$&").replaceAll("`", '"\\`"');
  return text.replace(/[^%]+/g, (run) => `'${escapeWithin("'", run)}'`);
}

function shift(byte: Bytes): string {
  return String.fromCharCode(byte.charCodeAt(0) + SHIFT);
}

function unshift(text: string): Bytes {
  return text.replace(SHIFTED, (char) => String.fromCharCode(char.charCodeAt(0) - SHIFT));
}
