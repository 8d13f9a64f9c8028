// The `SRCI` part: a shader's source files and the arguments that it was compiled with.

import type { Bytes } from "../../../../support/bytes.ts";
import { cursorIn } from "../../cursor.ts";
import { type Layout, parseFields, showFields, sizeOf, writeFields } from "../../fields.ts";
import { alignedSize, padded } from "../../words.ts";
import { type Mapping, quoted } from "../../yaml/document.ts";
import type { YamlNode } from "../../yaml/node.ts";
import type { PartFormat } from "../format.ts";
import { readSourceInfo } from "./source_reader.ts";
import {
  compress,
  COMPRESSIONS,
  entryFields,
  HEADER,
  isCompressed,
  type Numbers,
  type Section,
  SECTION_HEADER,
  SECTION_KINDS,
  type SectionKind,
  type SourceEntry,
  type SourceInfo,
} from "./source_sections.ts";

export const SOURCE_INFO: PartFormat<SourceInfo> = {
  key: "SourceInfo",
  read: (part) => readSourceInfo(cursorIn(part)),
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
  if (sections[0].entries.length !== contents.length) {
    node.contradict(
      "number of entries in Names section must match number of entries in Contents section in SRCI part",
    );
  }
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
  const header = parseHeader(node, "Header", kind.header, computed.header);
  if (header.count !== entries.length) {
    const field = `the value of Count field in ${kind.key} header`;
    node.contradict(`${field} must match the number of entries in ${kind.key} section`);
  }
  const sectionHeader = parseHeader(node, "SectionHeader", SECTION_HEADER, computed.sectionHeader);
  return { ...computed, sectionHeader, header };
}

function parseHeader(node: YamlNode, key: string, layout: Layout, computed: Numbers): Numbers {
  return node.optional(key)?.mapping((header) => parseFields(header, layout, computed)) ?? computed;
}
