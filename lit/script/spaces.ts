// `String.trim` would also strip the byte A0, which ends UTF-8 letters such as à.

import type { Bytes } from "../../support/bytes.ts";

/** Whether a byte is ASCII white space. */
function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

/** Drops trailing ASCII white space. */
export function trimEnd(text: Bytes): Bytes {
  let end = text.length;
  while (isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Drops leading and trailing ASCII white space. */
export function trim(text: Bytes): Bytes {
  let start = 0;
  while (isSpace(text.charCodeAt(start))) start++;
  return trimEnd(text.slice(start));
}
