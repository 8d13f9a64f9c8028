import type { Bytes } from "../../../support/bytes.ts";

/** Spells a command so that it can be pasted into a shell, or into a RUN line. */
export function quoteArgv(argv: readonly Bytes[]): Bytes {
  return argv.map(quoteWord).join(" ");
}

function quoteWord(word: Bytes): Bytes {
  return /^[\w@%+=:,./\x80-\xFF-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
