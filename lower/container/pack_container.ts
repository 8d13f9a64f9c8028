// A DXContainer from its parts: a header, the offset of each part, then the parts.

import type { Bytes } from "../../support/bytes.ts";
import { CONTAINER_MAGIC, HASH_BYTES, HEADER_BYTES, type Part } from "./layout.ts";
import type { Container } from "./read_container.ts";
import { packWords } from "./words.ts";

type Identity = Pick<Container, "hash" | "version">;

/** The hash is the validator's signature, which only it can make. */
const UNSIGNED: Identity = { hash: "\0".repeat(HASH_BYTES), version: { major: 1, minor: 0 } };

/** The parts one after the other, with no gaps. */
export function packContainer(parts: readonly Part[], identity: Identity = UNSIGNED): Bytes {
  const packed = parts.map(({ name, contents }) => name + packWords([contents.length]) + contents);
  let end = HEADER_BYTES + 4 * parts.length;
  const offsets = packed.map(({ length }) => (end += length) - length);
  return packHeader(identity, end, offsets) + packed.join("");
}

export function packHeader(
  { hash, version }: Identity,
  fileSize: number,
  offsets: readonly number[],
): Bytes {
  const words = [version.minor * 2 ** 16 + version.major, fileSize, offsets.length];
  return CONTAINER_MAGIC + hash + packWords(words.concat(offsets));
}
