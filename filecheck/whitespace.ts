import type { Bytes } from "../support/bytes.ts";

/** Text as FileCheck sees it: CRLF is LF and, unless strict, each run of blanks is one space. */
export function normalizeWhitespace(text: Bytes, strict: boolean): Bytes {
  if (text.includes("\r")) text = text.replaceAll("\r\n", "\n");
  if (strict) return text;
  return text.replace(text.includes("\t") ? /[ \t]{2,}|\t/g : /  +/g, " ");
}
