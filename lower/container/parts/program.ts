// The `DXIL` part, and `ILDB`, which is the same with debug info: a header, then bitcode.

import type { Bytes } from "../../../support/bytes.ts";
import type { Version } from "../../ir/target/triple.ts";
import { cursorIn } from "../cursor.ts";
import {
  hidden,
  parseFields,
  readFields,
  showFields,
  sizeOf,
  U16,
  U32,
  U8,
  unsigned,
  type Values,
  writeFields,
} from "../fields.ts";
import { partNamed } from "../read_container.ts";
import { hexBytes } from "../yaml/document.ts";
import type { PartFormat } from "./format.ts";

const SHADER = {
  /** Those of the shader model. */
  minorVersion: unsigned(4),
  majorVersion: unsigned(4),
  unused: hidden(8),
  /** The stage, as an index into `STAGES`. */
  shaderKind: U16,
  /** That of the whole part, in words. */
  size: U32,
};

const BITCODE = {
  magic: hidden(32),
  dxilMinorVersion: { ...U8, key: "DXILMinorVersion" },
  dxilMajorVersion: { ...U8, key: "DXILMajorVersion" },
  reserved: hidden(16),
  /** From the magic. */
  dxilOffset: { ...U32, key: "DXILOffset" },
  dxilSize: { ...U32, key: "DXILSize" },
};

const HEADER = { ...SHADER, ...BITCODE };

export const PROGRAM_HEADER_BYTES: number = sizeOf(HEADER);

/** "DXIL" as a word. */
export const PROGRAM_MAGIC = 0x4C495844;

export interface Program extends Values<typeof HEADER> {
  readonly bitcode: Bytes;
}

/** Where the bitcode starts in its part. */
export function bitcodeOffset({ dxilOffset }: Program): number {
  return sizeOf(SHADER) + dxilOffset;
}

/** The fields that follow from the bitcode. */
function programAround(bitcode: Bytes): Pick<
  Program,
  "bitcode" | "magic" | "size" | "dxilOffset" | "dxilSize" | "unused" | "reserved"
> {
  const size = Math.ceil((sizeOf(HEADER) + bitcode.length) / 4);
  const sizes = { size, dxilOffset: sizeOf(BITCODE), dxilSize: bitcode.length };
  return { ...sizes, bitcode, magic: PROGRAM_MAGIC, unused: 0, reserved: 0 };
}

/** The contents of the part. @param shaderKind An index into `STAGES`. */
export function programPart(
  bitcode: Bytes,
  shaderKind: number,
  shaderModel: Version,
  dxilVersion: Version,
): Bytes {
  return PROGRAM.write({
    ...programAround(bitcode),
    shaderKind,
    majorVersion: shaderModel.major,
    minorVersion: shaderModel.minor,
    dxilMajorVersion: dxilVersion.major,
    dxilMinorVersion: dxilVersion.minor,
  });
}

export const PROGRAM: PartFormat<Program> = {
  key: "Program",
  read(part, container) {
    const cursor = cursorIn(part);
    const header = readFields(cursor, HEADER);
    const bitcode = cursor.at(sizeOf(SHADER) + header.dxilOffset).bytes(header.dxilSize);
    const plain = part.name === "ILDB" && partNamed(container, "DXIL");
    if (plain && readFields(cursorIn(plain), SHADER).shaderKind !== header.shaderKind) {
      cursor.fail("ILDB part shader kind does not match DXIL part shader kind");
    }
    return { ...header, bitcode };
  },
  write(program) {
    const header = writeFields(HEADER, program);
    if (program.bitcode === "") return header;
    return header.padEnd(bitcodeOffset(program), "\0") + program.bitcode;
  },
  show: (program) => ({
    ...showFields(SHADER, program, ["majorVersion"]),
    ...showFields(BITCODE, program, ["dxilMajorVersion"]),
    DXILOffset: undefined,
    DXIL: hexBytes(program.bitcode),
  }),
  parse: (node) =>
    node.mapping(() => {
      const computed = programAround(node.optional("DXIL")?.bytes() ?? "");
      const program = { ...computed, ...parseFields(node, HEADER, computed) };
      // Where the size is left out, LLVM counts it in bytes.
      return node.optional("Size")
        ? program
        : { ...program, size: sizeOf(HEADER) + program.dxilSize };
    }),
};
