// A lowered module's DXContainer. It is built straight from the bitcode and not from the globals of
// `dxil-embed`, where every byte would be an operand.

import type { Bytes } from "../../support/bytes.ts";
import { writeBitcode } from "../bitcode/write_bitcode.ts";
import type { PassContext } from "../manager/pass.ts";
import { packContainer } from "./pack_container.ts";
import { partsBeside } from "./parts.ts";
import { PROGRAM, programAround } from "./parts/program.ts";
import { stageCode } from "./pipeline_state_part.ts";

/** Empty after reporting an error. */
export function writeContainer(context: PassContext): Bytes {
  const bitcode = writeBitcode(context);
  if (bitcode === undefined) return "";
  const program = { name: "DXIL", contents: programPart(bitcode, context) };
  return packContainer([program, ...partsBeside(bitcode, context)]);
}

function programPart(bitcode: Bytes, context: PassContext): Bytes {
  const { shaderModel, dxilVersion } = context.target;
  return PROGRAM.write({
    ...programAround(bitcode),
    shaderKind: stageCode(context),
    majorVersion: shaderModel.major,
    minorVersion: shaderModel.minor,
    dxilMajorVersion: dxilVersion.major,
    dxilMinorVersion: dxilVersion.minor,
  });
}
