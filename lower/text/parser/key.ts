import type { Bytes } from "../../../support/bytes.ts";

/** What something is called in the text: its name, or its number. */
export type Key = Bytes | number;

/** The entry that LLVM's sorted tables would name first: numbers come after names. */
export function firstByKey<Entry>(entries: ReadonlyMap<Key, Entry>): [Key, Entry] | undefined {
  let first: [Key, Entry] | undefined;
  if (entries.size === 0) return first;
  for (const entry of entries) {
    const sameKind = typeof entry[0] === typeof first?.[0];
    if (!first || (sameKind ? entry[0] < first[0] : typeof entry[0] === "string")) first = entry;
  }
  return first;
}
