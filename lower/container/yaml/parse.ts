// YAML text as nodes. Every scalar is text, since only the field that it is for knows its type.

import {
  type Document,
  isMap,
  isScalar,
  isSeq,
  type Node,
  parse,
  parseAllDocuments,
  type Scalar,
} from "npm:yaml@2.9.1";
import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { MAX_NESTING } from "../../ir/limits.ts";
import { type YamlEntry, YamlError, YamlNode } from "./node.ts";

export interface YamlDocument {
  /** Such as "!dxcontainer". */
  readonly tag: string | undefined;
  readonly root: YamlNode;
}

/** The document with this index, if there is one. Throws {@link YamlError}. */
export function parseDocument(text: Bytes, index: number): YamlDocument | undefined {
  const document = documentsOf(text)[index];
  if (!document) return undefined;
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") refuseNesting();
  if (error) throw new YamlError(error.message, error.pos[0]);
  return {
    tag: document.contents?.tag,
    root: convert(text, document.contents, document.range[0], 0),
  };
}

function documentsOf(text: Bytes): Document.Parsed[] {
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;
  try {
    // YAML counts a lone carriage return as a line break, and the library does not.
    return parseAllDocuments(text.replace(/\r(?!\n)/g, "\n"), options);
  } catch (error) {
    // The library reports a full stack for brackets, but not for indented blocks.
    if (error instanceof RangeError) refuseNesting();
    throw error;
  }
}

function convert(source: Bytes, node: Node | null, outerOffset: number, depth: number): YamlNode {
  if (depth > MAX_NESTING) refuseNesting();
  const offset = node?.range?.[0] ?? outerOffset;
  const inner = (child: unknown): YamlNode =>
    convert(source, child as Node | null, offset, depth + 1);
  if (!node || isScalar(node)) {
    const text = node ? bytesOf(node, source) : "";
    return new YamlNode(text === "" && node?.type === "PLAIN" ? undefined : text, offset);
  }
  if (isSeq(node)) return new YamlNode(node.items.map(inner), offset);
  if (!isMap(node)) throw new YamlError("an alias cannot be used here", offset);
  const entries = new Map<Bytes, YamlEntry>();
  for (const { key, value } of node.items) {
    const name = inner(key).text();
    const keyOffset = (key as Node | null)?.range?.[0] ?? offset;
    if (entries.has(name)) throw new YamlError(`duplicated mapping key '${name}'`, keyOffset);
    entries.set(name, { keyOffset, node: inner(value) });
  }
  return new YamlNode(entries, offset);
}

/** The text is parsed as bytes, so that offsets count those. But an escape names a character. */
function bytesOf({ type, range, value }: Scalar, source: Bytes): Bytes {
  const written = type === "QUOTE_DOUBLE" ? source.slice(range![0], range![1]) : "";
  return written.includes("\\") ? fromText(parse(toText(written))) : String(value ?? "");
}

function refuseNesting(): never {
  throw new LimitExceeded(`YAML nested over ${MAX_NESTING} deep`);
}
