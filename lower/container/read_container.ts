// A DXContainer as its header and its parts. What a part holds is read by the files of parts/.

import type { Bytes } from "../../support/bytes.ts";
import { MalformedInput } from "../bitcode/malformed.ts";
import { Cursor } from "./cursor.ts";
import { CONTAINER_MAGIC, HASH_BYTES, type Part, type StoredPart } from "./layout.ts";

export interface Container<Kind extends Part = StoredPart> {
  /** The validator's signature, or zeros. */
  readonly hash: Bytes;
  readonly version: { readonly major: number; readonly minor: number };
  /** As the header gives it, which need not be the file's. */
  readonly fileSize: number;
  readonly parts: readonly Kind[];
}

/** The parts of which a container has at most one. */
const SINGLE_PARTS = /^(DXIL|ILDB|ILDN|SFI0|HASH|PSV0|RTS0|[IOP]SG1|SRCI|VERS|PRIV)$/;

export function isContainer(bytes: Bytes): boolean {
  return bytes.startsWith(CONTAINER_MAGIC);
}

/** Throws {@link MalformedInput}. */
export function readContainer(bytes: Bytes): Container {
  if (!isContainer(bytes)) {
    throw new MalformedInput("The file was not recognized as a valid object file", 0);
  }
  const header = new Cursor(bytes, "the container's header", 0).at(CONTAINER_MAGIC.length);
  const hash = header.bytes(HASH_BYTES);
  const version = { major: header.unsigned(2), minor: header.unsigned(2) };
  const fileSize = header.word();
  const offsets = header.words(header.word());
  return { hash, version, fileSize, parts: readParts(bytes, offsets, header.position) };
}

export function partNamed(container: Container, name: Bytes): StoredPart | undefined {
  return container.parts.find((part) => part.name === name);
}

/** The part with the bitcode. That with debug info stands in when there is no other. */
export function bitcodePart(container: Container): StoredPart | undefined {
  return partNamed(container, "DXIL") ?? partNamed(container, "ILDB");
}

function readParts(bytes: Bytes, offsets: readonly number[], end: number): StoredPart[] {
  const seen = new Set<Bytes>();
  return offsets.map((start, index) => {
    if (start < end) {
      const reason = `Part offset for part ${index} begins before the previous part ends`;
      throw new MalformedInput(reason, start);
    }
    const part = new Cursor(bytes, `part ${index}`, 0).at(start);
    const [name, size] = [part.bytes(4), part.word()];
    if (SINGLE_PARTS.test(name) && seen.has(name)) {
      // LLVM's tests match the case, which differs from part to part.
      const more = /^(DXIL|ILD[BN]|SRCI|VERS|PRIV)$/.test(name) ? "more" : "More";
      throw new MalformedInput(`${more} than one ${name} part is present in the file`, start);
    }
    seen.add(name);
    end = part.offset + size;
    return { name, offset: part.offset, contents: part.bytes(size) };
  });
}
