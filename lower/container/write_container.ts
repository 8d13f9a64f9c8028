// A lowered module's DXContainer. It is built straight from the bitcode and not from the globals of
// `dxil-embed`, where every byte would be an operand.

import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import type { LoweredNeeds } from "../dxil/lowered_needs.ts";
import type { PassContext } from "../manager/pass.ts";
import { packContainer } from "./pack_container.ts";
import { partsBeside } from "./shader/parts.ts";
import { programPart } from "./parts/program.ts";
import { stageCode } from "./shader/pipeline_state.ts";
import { writeBitcodes } from "./shader/bitcodes.ts";
import { PDB_ONLY_PARTS } from "./shader/debug_parts.ts";
import { padded } from "./words.ts";

/**
 * Empty after reporting an error.
 * @param needs Those of a whole shader. Without them the parts say what LLVM's would.
 */
export function writeContainer(context: PassContext, needs?: LoweredNeeds): Bytes {
  const bitcodes = writeBitcodes(context);
  if (bitcodes === undefined) return "";
  const { embeds, strips, pdbPath } = context.debugOutput;
  if (pdbPath !== undefined) throw new NotImplemented("writing a PDB file");
  const { program, withDebugInfo } = bitcodes;
  const isEmbedded = withDebugInfo !== undefined && (embeds || !strips);
  // The validator allows the compiler's version only in a library.
  const isShader = needs && context.target.stage !== "library";
  const omitted = isShader ? [...PDB_ONLY_PARTS, "VERS"] : PDB_ONLY_PARTS;
  const { shaderModel, dxilVersion } = context.target;
  const around = (bitcode: Bytes): Bytes =>
    programPart(bitcode, stageCode(context), shaderModel, dxilVersion);
  const parts = [
    ...isEmbedded ? [{ name: "ILDB", contents: around(withDebugInfo) }] : [],
    { name: "DXIL", contents: around(program) },
    ...partsBeside(bitcodes, context, needs).filter(({ name }) => !omitted.includes(name)),
  ];
  return packContainer(parts.map(({ name, contents }) => ({ name, contents: padded(contents) })));
}
