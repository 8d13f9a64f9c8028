// Reads the `SRCI` part. It states most sizes twice, and is refused unless they agree.

import type { Bytes } from "../../../../support/bytes.ts";
import { Cursor } from "../../cursor.ts";
import { type Layout, readFields, sizeOf } from "../../fields.ts";
import { alignedSize } from "../../words.ts";
import {
  decompress,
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

export function readSourceInfo(part: Cursor): SourceInfo {
  const size = part.left;
  const header = readHeader(part, HEADER, "header");
  if (header.alignedSizeInBytes > size) {
    const field = `size field in SRCI header (${header.alignedSizeInBytes} bytes)`;
    part.fail(`${field} is greater than SRCI part size (${size} bytes)`);
  }
  if (header.sectionCount !== SECTION_KINDS.length) part.fail("SRCI part must contain 3 sections");
  const stored = SECTION_KINDS.map((_, index) => readSection(part, index));
  const sections = SECTION_KINDS.map((kind) =>
    stored.find((section) => section.kind === kind) ?? part.fail(`There is no ${kind.key} section`)
  );
  const [named, held] = sections
    .map(({ entries }) => entries.map(({ fields }) => fields.contentSizeInBytes).join());
  if (named !== held) part.fail("The Names and Contents sections disagree on the files' sizes");
  return { header, sections };
}

/** No flag has a meaning yet. */
function readHeader(cursor: Cursor, layout: Layout, what: string): Numbers {
  const fields = readFields(cursor, layout);
  return fields.flags ? cursor.fail(`SRCI ${what} flags must be zero`) : fields;
}

function readSection(part: Cursor, index: number): Section {
  const sectionHeader = readFields(part, SECTION_HEADER);
  const { alignedSizeInBytes: stated, flags, type } = sectionHeader;
  const title = `SRCI section ${SECTION_HEADER.type.show(type)} (#${index})`;
  const size = stated - sizeOf(SECTION_HEADER);
  if (size > part.left) part.fail(`${title} extends beyond the part boundary`);
  if (flags) part.fail(`${title} header flags must be zero`);
  const body = part.take(size);
  const kind = SECTION_KINDS.find((each) => each.type === type)!;
  const header = readHeader(body, kind.header, `${kind.key} header`);
  const list = entryList(body, header, header[kind.sizeField]);
  let number = 0;
  const entries = list.repeat(header.count, () => readEntry(list, kind, number++));
  if (alignedSize(body.position) !== size) body.fail(`${title} is not of its stated size`);
  return { kind, sectionHeader, header, entries };
}

function entryList(body: Cursor, header: Numbers, storedSize: number): Cursor {
  const { offset } = body;
  const size = header.uncompressedEntriesSizeInBytes ?? storedSize;
  if (storedSize > body.left) body.fail("Entries end beyond the section boundary");
  if (isCompressed(header)) {
    return new Cursor(decompress(body.take(storedSize), size), "the decompressed sources", offset);
  }
  return size === storedSize ? body : body.fail("Uncompressed sources have two sizes");
}

function readEntry(list: Cursor, kind: SectionKind, number: number): SourceEntry {
  const { key, entry, lengthField, stringKeys } = kind;
  const title = `${key} entry ${number}`;
  const fields = readHeader(list, entry, title);
  const text = (from: Cursor): Bytes => from.terminatedText(`SRCI ${title}`);
  if (!lengthField) return { fields, strings: stringKeys.map(() => text(list)) };
  const stored = list.take(fields.alignedSizeInBytes - sizeOf(entry)).take(fields[lengthField]);
  const strings = [text(stored)];
  if (lengthField === "contentSizeInBytes" && stored.left > 0) {
    stored.fail(`SRCI ${title} is shorter than its stated size`);
  }
  return { fields, strings };
}
