// The `HASH` part: the MD5 digest of the bitcode, by which tools tell shaders apart.

import { type Bytes, fromArray, toArray } from "../../../support/bytes.ts";
import { cursorIn } from "../cursor.ts";
import { HASH_BYTES } from "../layout.ts";
import { packWords } from "../words.ts";
import { hexBytes } from "../yaml/document.ts";
import type { YamlNode } from "../yaml/node.ts";
import type { PartFormat } from "./format.ts";

export interface ShaderHash {
  /** Whether the digest is of the bitcode with debug info. */
  readonly includesSource: boolean;
  readonly digest: Bytes;
}

export function digestOf(bitcode: Bytes): Bytes {
  // Not imported, since it is slow to load and most runs make no container.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return fromArray(createHash("md5").update(toArray(bitcode)).digest());
}

export function parseDigest(node: YamlNode): Bytes {
  const digest = node.bytes();
  return digest.length === HASH_BYTES ? digest : node.fail(`a hash has ${HASH_BYTES} bytes`);
}

export const SHADER_HASH: PartFormat<ShaderHash> = {
  key: "Hash",
  read(part) {
    const cursor = cursorIn(part);
    return { includesSource: (cursor.word() & 1) === 1, digest: cursor.bytes(HASH_BYTES) };
  },
  write: ({ includesSource, digest }) => packWords([Number(includesSource)]) + digest,
  show: ({ includesSource, digest }) =>
    includesSource || /[^\0]/.test(digest)
      ? { IncludesSource: includesSource, Digest: hexBytes(digest) }
      : undefined,
  parse: (node) =>
    node.mapping(() => ({
      includesSource: node.required("IncludesSource").boolean(),
      digest: parseDigest(node.required("Digest")),
    })),
};
