// A DXContainer: a header, the offset of each part, then the parts. It is built straight from the
// bitcode and not from the globals of `dxil-embed`, where every byte would be an operand.

import type { Bytes } from "../../support/bytes.ts";
import type { PassContext } from "../manager/pass.ts";
import { writeBitcode } from "../bitcode/write_bitcode.ts";
import { CONTAINER_MAGIC, HASH_BYTES, HEADER_BYTES, type Part } from "./layout.ts";
import { partsBeside } from "./parts.ts";
import { stageCode } from "./pipeline_state_part.ts";
import { packWords } from "./words.ts";

/** 1.0, as two half words. */
const CONTAINER_VERSION = 1;
const PROGRAM_HEADER_BYTES = 24;
/** From the word `DXIL` in the program's header. */
const BITCODE_OFFSET = 16;

/** A lowered module's container. Empty after reporting an error. */
export function writeContainer(context: PassContext): Bytes {
  const bitcode = writeBitcode(context);
  if (bitcode === undefined) return "";
  const parts = [programPart(bitcode, context), ...partsBeside(bitcode, context)]
    .map(({ name, contents }) => name + packWords([contents.length]) + contents);
  let end = HEADER_BYTES + 4 * parts.length;
  const offsets = parts.map(({ length }) => (end += length) - length);
  // The hash is the validator's signature, which only it can make.
  return CONTAINER_MAGIC + "\0".repeat(HASH_BYTES) +
    packWords([CONTAINER_VERSION, end, parts.length, ...offsets]) + parts.join("");
}

function programPart(bitcode: Bytes, context: PassContext): Part {
  const { shaderModel, dxilVersion } = context.target;
  const kind = stageCode(context) << 16 | (shaderModel.major & 15) << 4 | shaderModel.minor & 15;
  const version = dxilVersion.major << 8 | dxilVersion.minor & 255;
  const header = packWords([kind, (PROGRAM_HEADER_BYTES + bitcode.length) / 4]) + "DXIL" +
    packWords([version, BITCODE_OFFSET, bitcode.length]);
  return { name: "DXIL", contents: header + bitcode };
}
