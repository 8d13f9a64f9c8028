// What identifies a test's text, in a baseline and in the list of tests that demand wrong code.

import { createHash } from "node:crypto";
import { withoutByteOrderMark } from "../support/bytes.ts";
import { readFile } from "../support/files.ts";

export const HASH_DIGITS = 16;

/** The hash of a test whose file cannot be read. */
export const NO_HASH: string = "0".repeat(HASH_DIGITS);

/** The same however an editor or git has saved the file. */
export function contentHash(path: string): string {
  try {
    const text = withoutByteOrderMark(readFile(path)).replace(/\r\n?/g, "\n").replace(/\n$/, "");
    return createHash("sha256").update(text, "latin1").digest("hex").slice(0, HASH_DIGITS);
  } catch {
    return NO_HASH;
  }
}
