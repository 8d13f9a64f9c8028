// Likely causes that LLVM does not name. A hint never changes the verdict or LLVM's text.

import { BYTE_ORDER_MARK, type Bytes, isUtf16 } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";

const PERL_EQUIVALENTS: Readonly<Record<string, string>> = {
  "\\d": "[0-9]",
  "\\D": "[^0-9]",
  "\\w": "[[:alnum:]_]",
  "\\W": "[^[:alnum:]_]",
  "\\s": "[[:space:]]",
  "\\S": "[^[:space:]]",
  "\\b": "[[:<:]] or [[:>:]]",
  "\\n": "[[:space:]]",
  "\\t": "[[:blank:]]",
};

export function perlEscapeHint(place: Bytes, escape: Bytes): Bytes {
  return `${place}: ${escape} matches the letter '${escape[1]}' in FileCheck's regexes; ` +
    `for Perl's meaning write ${PERL_EQUIVALENTS[escape]}`;
}

/** For a block such as `[[gnu::cold]]`. */
export function captureHint(place: Bytes, block: Bytes): Bytes {
  return `${place}: [[${block}]] defines a variable named '${block.split(":")[0]}'; ` +
    "to match the brackets as text, add {LITERAL} to the directive, as in CHECK{LITERAL}:";
}

/** What about the way a file was saved could explain a failure. */
export function encodingHints({ name, text }: Source): Bytes[] {
  if (isUtf16(text)) return [`${name} is UTF-16, and FileCheck matches bytes; save it as UTF-8`];
  if (!text.startsWith(BYTE_ORDER_MARK)) return [];
  return [`${name} starts with a byte-order mark, which FileCheck reads as text on line 1`];
}

/** LLVM misreads a directive whose colon is the last byte of the file. */
export function finalColonHints({ name, text }: Source): Bytes[] {
  return text.endsWith(":") ? [`${name} ends at a colon; end its last line with a line break`] : [];
}
