// The names that a part's records point to, laid out as LLVM does, so that the bytes are the same.

import type { Bytes } from "../../../support/bytes.ts";
import { padded } from "../words.ts";

export interface StringTable {
  /** Padded to whole words. */
  readonly bytes: Bytes;
  readonly offsets: ReadonlyMap<Bytes, number>;
}

/** Each name once, in the order given. */
export function tableInOrder(names: readonly Bytes[]): StringTable {
  const offsets = new Map<Bytes, number>();
  let bytes = "";
  for (const name of new Set(names)) {
    offsets.set(name, bytes.length);
    bytes += `${name}\0`;
  }
  return { bytes: padded(bytes), offsets };
}

/** After an empty name, the others sorted by their ends, so that one may be the end of another. */
export function mergedTable(names: readonly Bytes[]): StringTable {
  const reversed = (name: Bytes): Bytes => [...name].reverse().join("");
  const offsets = new Map<Bytes, number>();
  let [bytes, previous] = ["\0", ""];
  for (const name of [...new Set(names)].map(reversed).sort().reverse().map(reversed)) {
    if (!previous.endsWith(name)) bytes += `${previous = name}\0`;
    offsets.set(name, bytes.length - 1 - name.length);
  }
  return { bytes: padded(bytes), offsets };
}
