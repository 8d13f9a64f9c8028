// The `SRCI` part: a shader's source files and the arguments that it was compiled with.

import type { Bytes } from "../../../../support/bytes.ts";
import { Cursor, cursorIn } from "../../cursor.ts";
import {
  type Layout,
  parseFields,
  readFields,
  showFields,
  sizeOf,
  U16,
  U32,
  writeFields,
} from "../../fields.ts";
import { alignedSize, padded } from "../../words.ts";
import { type Mapping, quoted } from "../../yaml/document.ts";
import type { YamlNode } from "../../yaml/node.ts";
import type { PartFormat } from "../format.ts";
import {
  compress,
  COMPRESSIONS,
  decompress,
  entryFields,
  isCompressed,
  type Numbers,
  SECTION_HEADER,
  SECTION_KINDS,
  type SectionKind,
  type SourceEntry,
} from "./source_sections.ts";

const HEADER = { alignedSizeInBytes: U32, flags: U16, sectionCount: U16 };

interface Section {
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

export const SOURCE_INFO: PartFormat<SourceInfo> = {
  key: "SourceInfo",
  read(part) {
    const cursor = cursorIn(part);
    const header = readFields(cursor, HEADER);
    const stored = cursor.repeat(header.sectionCount, () => readSection(cursor));
    const sections = SECTION_KINDS.map((kind) => {
      const found = stored.filter((section) => section.kind === kind);
      return found.length === 1 ? found[0] : cursor.fail(`There must be one ${kind.key} section`);
    });
    return { header, sections };
  },
  write: ({ header, sections }) =>
    writeFields(HEADER, header) + sections.map(writeSection).join(""),
  show: ({ header, sections }) => ({
    Header: showFields(HEADER, header),
    ...Object.fromEntries(sections.map((section) => [section.kind.key, showSection(section)])),
  }),
  parse: (node) => node.mapping(parse),
};

/** The part for some files, each a name and its contents, and some arguments with their values. */
export function sourceInfo(
  files: readonly (readonly [name: Bytes, contents: Bytes])[],
  args: readonly (readonly [name: Bytes, value: Bytes])[],
  compression: typeof COMPRESSIONS[number],
): SourceInfo {
  const lists = [files.map(([name]) => [name]), files.map(([, contents]) => [contents]), args];
  const sections = SECTION_KINDS.map((kind, index) => {
    const entries = lists[index]
      .map((strings, at) => ({ strings, fields: entryFields(kind, strings, files[at]?.[1]) }));
    const type = "type" in kind.header ? COMPRESSIONS.indexOf(compression) : 0;
    return sectionOf(kind, entries, type);
  });
  return { header: headerOf(sections), sections };
}

/** A section whose headers follow from its entries. */
function sectionOf(kind: SectionKind, entries: readonly SourceEntry[], type: number): Section {
  const plain = entryBytes(kind, entries);
  const { length } = isCompressed({ type }) ? compress(plain) : plain;
  const size = alignedSize(sizeOf(kind.header) + length);
  const header = {
    alignedSizeInBytes: size,
    flags: 0,
    type,
    [kind.sizeField]: length,
    uncompressedEntriesSizeInBytes: plain.length,
    count: entries.length,
  };
  const alignedSizeInBytes = sizeOf(SECTION_HEADER) + size;
  return {
    kind,
    entries,
    header,
    sectionHeader: { alignedSizeInBytes, flags: 0, type: kind.type },
  };
}

function headerOf(sections: readonly Section[]): Numbers {
  const size = sections.reduce((sum, each) => sum + each.sectionHeader.alignedSizeInBytes, 0);
  return { alignedSizeInBytes: sizeOf(HEADER) + size, flags: 0, sectionCount: sections.length };
}

function entryBytes(kind: SectionKind, entries: readonly SourceEntry[]): Bytes {
  return entries.map(({ fields, strings }) => {
    const bytes = writeFields(kind.entry, fields) + strings.map((text) => `${text}\0`).join("");
    return kind.lengthField ? padded(bytes) : bytes;
  }).join("");
}

function writeSection({ kind, sectionHeader, header, entries }: Section): Bytes {
  const plain = entryBytes(kind, entries);
  const headers = writeFields(SECTION_HEADER, sectionHeader) + writeFields(kind.header, header);
  return padded(headers + (isCompressed(header) ? compress(plain) : plain));
}

function readSection(part: Cursor): Section {
  const sectionHeader = readFields(part, SECTION_HEADER);
  const body = part.take(sectionHeader.alignedSizeInBytes - sizeOf(SECTION_HEADER));
  const kind = SECTION_KINDS.find(({ type }) => type === sectionHeader.type)!;
  const header = readFields(body, kind.header);
  let list = body.take(header[kind.sizeField]);
  if (isCompressed(header)) {
    const plain = decompress(list, header.uncompressedEntriesSizeInBytes);
    list = new Cursor(plain, "the decompressed sources", list.offset);
  }
  const entries = list.repeat(header.count, () => readEntry(list, kind));
  return { kind, sectionHeader, header, entries };
}

function readEntry(list: Cursor, { entry, lengthField, stringKeys }: SectionKind): SourceEntry {
  const fields = readFields(list, entry);
  if (!lengthField) return { fields, strings: stringKeys.map(() => list.text()) };
  const text = list.take(fields.alignedSizeInBytes - sizeOf(entry)).bytes(fields[lengthField]);
  return { fields, strings: [text.slice(0, -1)] };
}

function showSection({ kind, sectionHeader, header, entries }: Section): Mapping {
  return {
    SectionHeader: showFields(SECTION_HEADER, sectionHeader),
    Header: showFields(kind.header, header),
    [kind.listKey]: entries.map(({ fields, strings }) => ({
      ...showFields(kind.entry, fields),
      ...Object.fromEntries(kind.stringKeys.map((key, at) => [key, quoted(strings[at])])),
    })),
  };
}

/** Any size, count or flag that is left out is worked out. */
function parse(node: YamlNode): SourceInfo {
  const contents = node.required("Contents").required("Entries")
    .list((entry) => entry.required("FileContent").text());
  const sections = SECTION_KINDS.map((kind) =>
    node.required(kind.key).mapping((section) => parseSection(section, kind, contents))
  );
  return { header: parseHeader(node, "Header", HEADER, headerOf(sections)), sections };
}

function parseSection(node: YamlNode, kind: SectionKind, contents: readonly Bytes[]): Section {
  let index = 0;
  const entries = node.required(kind.listKey).list((item) =>
    item.mapping(() => {
      const strings = kind.stringKeys.map((key) => item.required(key).text());
      const computed = entryFields(kind, strings, contents[index++]);
      return { strings, fields: parseFields(item, kind.entry, computed) };
    })
  );
  const compression = "type" in kind.header ? node.optional("Header")?.optional("Type") : undefined;
  const computed = sectionOf(kind, entries, compression ? kind.header.type.parse(compression) : 0);
  return {
    ...computed,
    sectionHeader: parseHeader(node, "SectionHeader", SECTION_HEADER, computed.sectionHeader),
    header: parseHeader(node, "Header", kind.header, computed.header),
  };
}

function parseHeader(node: YamlNode, key: string, layout: Layout, computed: Numbers): Numbers {
  return node.optional(key)?.mapping((header) => parseFields(header, layout, computed)) ?? computed;
}
