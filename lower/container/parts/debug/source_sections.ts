// The `SRCI` part's three sections: the names of the source files, their contents, and the
// compiler's arguments. Each is a header and a list of entries, and each entry ends in strings.

import { type Bytes, fromArray, toArray } from "../../../../support/bytes.ts";
import { MAX_FILE_BYTES } from "../../../../support/limits.ts";
import type { Cursor } from "../../cursor.ts";
import { enumerated, type Layout, sizeOf, U16, U32 } from "../../fields.ts";
import { alignedSize } from "../../words.ts";

export type Numbers = Readonly<Record<string, number>>;

export interface SourceEntry {
  readonly fields: Numbers;
  readonly strings: readonly Bytes[];
}

/** How one kind of section is laid out, and how its sizes follow from what it holds. */
export interface SectionKind {
  /** What YAML calls the section, its list of entries, and each of an entry's strings. */
  readonly key: string;
  readonly listKey: string;
  readonly stringKeys: readonly string[];
  readonly type: number;
  readonly header: Layout;
  /** The header's field with the size of the entries as they are stored. */
  readonly sizeField: string;
  /** Empty for entries that are only strings. */
  readonly entry: Layout;
  /** An entry's field with the size of its one string. */
  readonly lengthField?: string;
}

export const HEADER = { alignedSizeInBytes: U32, flags: U16, sectionCount: U16 };

export interface Section {
  readonly kind: SectionKind;
  readonly sectionHeader: Numbers;
  readonly header: Numbers;
  readonly entries: readonly SourceEntry[];
}

export interface SourceInfo {
  readonly header: Numbers;
  /** In the order of `SECTION_KINDS`. */
  readonly sections: readonly Section[];
}

export const COMPRESSIONS = ["None", "Zlib"] as const;

export const SECTION_HEADER = {
  alignedSizeInBytes: U32,
  flags: U16,
  type: enumerated(16, ["SourceContents", "SourceNames", "Args"], "kind of section"),
};

const ENTRY = { alignedSizeInBytes: U32, flags: U32 };

/** In the order in which they are written and shown. */
export const SECTION_KINDS: readonly SectionKind[] = [{
  key: "Names",
  listKey: "Entries",
  stringKeys: ["FileName"],
  type: 1,
  header: { flags: U32, count: U32, entriesSizeInBytes: U16 },
  sizeField: "entriesSizeInBytes",
  entry: { ...ENTRY, nameSizeInBytes: U32, contentSizeInBytes: U32 },
  lengthField: "nameSizeInBytes",
}, {
  key: "Contents",
  listKey: "Entries",
  stringKeys: ["FileContent"],
  type: 0,
  header: {
    alignedSizeInBytes: U32,
    flags: U16,
    type: enumerated(16, COMPRESSIONS, "kind of compression"),
    entriesSizeInBytes: U32,
    uncompressedEntriesSizeInBytes: U32,
    count: U32,
  },
  sizeField: "entriesSizeInBytes",
  entry: { ...ENTRY, contentSizeInBytes: U32 },
  lengthField: "contentSizeInBytes",
}, {
  key: "Args",
  listKey: "Args",
  stringKeys: ["Arg", "Value"],
  type: 2,
  header: { flags: U32, sizeInBytes: U32, count: U32 },
  sizeField: "sizeInBytes",
  entry: {},
}];

/** The fields of an entry with these strings, where a name's entry also sizes its file. */
export function entryFields(kind: SectionKind, [text]: readonly Bytes[], content = ""): Numbers {
  if (!kind.lengthField) return {};
  return {
    alignedSizeInBytes: alignedSize(sizeOf(kind.entry) + text.length + 1),
    flags: 0,
    contentSizeInBytes: content.length + 1,
    [kind.lengthField]: text.length + 1,
  };
}

export function isCompressed(header: Numbers): boolean {
  return COMPRESSIONS[header.type] === "Zlib";
}

// The module is not imported, since it is slow to load and few containers have this part.

export function compress(bytes: Bytes): Bytes {
  return fromArray(process.getBuiltinModule("node:zlib").deflateSync(toArray(bytes), { level: 9 }));
}

export function decompress(stored: Cursor, size: number): Bytes {
  const { inflateSync } = process.getBuiltinModule("node:zlib");
  const compressed = toArray(stored.at(0).bytes(stored.left));
  const maxOutputLength = Math.max(1, Math.min(size, MAX_FILE_BYTES));
  try {
    const bytes = fromArray(inflateSync(compressed, { maxOutputLength }));
    if (bytes.length === size) return bytes;
  } catch {
    // The error below covers every way in which the stream can be damaged.
  }
  return stored.fail(`The sources do not decompress to ${size} bytes`);
}
