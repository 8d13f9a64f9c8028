// A container from its description, as `yaml2obj` makes it. Tests use that to make damaged ones,
// so a size is written as it is given, even one that is too small for its part.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { mebibytes } from "../../../support/limits.ts";
import type { Release } from "../../releases/release.ts";
import { parseFields, U16 } from "../fields.ts";
import { HEADER_BYTES, PART_HEADER_BYTES } from "../layout.ts";
import { MAX_PADDING_BYTES } from "../limits.ts";
import { packHeader } from "../pack_container.ts";
import { partFormats } from "../parts/formats.ts";
import { parseDigest } from "../parts/shader_hash.ts";
import { SIGNATURE } from "../parts/signature.ts";
import { packWords } from "../words.ts";
import type { YamlNode } from "./node.ts";

interface DescribedPart {
  readonly name: Bytes;
  readonly size: number;
  readonly contents: Bytes;
}

/** Throws `YamlError`. */
export function buildContainer(root: YamlNode, release: Release): Bytes {
  return root.mapping(() => {
    const header = root.required("Header");
    const parts = root.required("Parts").list((part) =>
      part.mapping(() => parsePart(part, release))
    );
    return header.mapping(() => assemble(header, parts));
  });
}

function parsePart(node: YamlNode, release: Release): DescribedPart {
  const name = node.required("Name").text();
  if (name.length < 4) node.required("Name").fail("the name of a part has 4 characters");
  const size = node.required("Size").unsigned(32);
  const formats = partFormats(release);
  // As in LLVM, a signature always has its header, and data for another kind of part is left out.
  let contents = formats.get(name) === SIGNATURE ? SIGNATURE.write([]) : "";
  for (const format of new Set(formats.values())) {
    const data = node.optional(format.key);
    const bytes = data && format.write(format.parse(data, release));
    if (bytes && format === formats.get(name)) contents = bytes;
  }
  return { name: name.slice(0, 4), size, contents };
}

function assemble(header: YamlNode, parts: readonly DescribedPart[]): Bytes {
  const hash = parseDigest(header.required("Hash"));
  const version = header.required("Version")
    .mapping((node) => parseFields(node, { major: U16, minor: U16 }));
  const { offsets, gaps, end } = placeParts(header, parts);
  const given = header.optional("FileSize");
  const fileSize = given?.unsigned(32) ?? end;
  if (fileSize < end) given!.contradict("File size specified is too small.");
  const padding = parts
    .reduce((sum, { size, contents }, at) => sum + gaps[at] + size - contents.length, 0);
  if (padding > MAX_PADDING_BYTES) {
    throw new LimitExceeded(`a container with over ${mebibytes(MAX_PADDING_BYTES)} of padding`);
  }
  const packed = parts.map(({ name, size, contents }, at) =>
    "\0".repeat(gaps[at]) + name + packWords([size]) + contents.padEnd(size, "\0")
  );
  return packHeader({ hash, version }, fileSize, offsets) + packed.join("");
}

/** Where each part starts, how many bytes lie unused before it, and where the last one ends. */
function placeParts(
  header: YamlNode,
  parts: readonly DescribedPart[],
): { offsets: number[]; gaps: number[]; end: number } {
  const count = header.required("PartCount").unsigned(32);
  const list = header.optional("PartOffsets");
  const given = list?.list((item) => item.unsigned(32));
  if (given && given.length !== parts.length) {
    list!.contradict("Mismatch between number of parts and part offsets.");
  }
  const [offsets, gaps]: number[][] = [[], []];
  let end = HEADER_BYTES + 4 * parts.length;
  // The count is not written, but room is left for so many offsets.
  let least = HEADER_BYTES + 4 * count;
  for (const [index, { size }] of parts.entries()) {
    const offset = given?.[index] ?? least;
    if (offset < least) list!.contradict("Offset mismatch, not enough space for data.");
    offsets.push(offset);
    gaps.push(Math.max(0, offset - end));
    least = end = offset + PART_HEADER_BYTES + size;
  }
  return { offsets, gaps, end: least };
}
