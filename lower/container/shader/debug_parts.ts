// The parts that describe a shader's debug info.

import { type Bytes, toArray } from "../../../support/bytes.ts";
import { stringIn } from "../../ir/metadata.ts";
import type { PassContext } from "../../manager/pass.ts";
import type { Part } from "../layout.ts";
import { COMPILER_VERSION, compilerVersion } from "../parts/debug/compiler_version.ts";
import { DEBUG_NAME } from "../parts/debug/debug_name.ts";
import { SOURCE_INFO, sourceInfo } from "../parts/debug/source_info.ts";

/** What only a PDB file holds, or only its writer reads. */
export const PDB_ONLY_PARTS: readonly Bytes[] = ["SRCI", "PDBNAME", "PDBHASH"];

/** Those that name the debug info, by default after the shader's digest. */
export function debugNameParts(digest: Bytes, { debugOutput: { pdbPath } }: PassContext): Part[] {
  const isDirectory = pdbPath === undefined || /[/\\]$/.test(pdbPath);
  const name = isDirectory ? `${toArray(digest).toHex()}.pdb` : pdbPath;
  const contents = DEBUG_NAME.write({ flags: 0, nameLength: name.length, name });
  const forWriter = pdbPath === undefined ? [] : [
    { name: "PDBNAME", contents: isDirectory ? pdbPath + name : name },
    { name: "PDBHASH", contents: digest },
  ];
  return [{ name: "ILDN", contents }, ...forWriter];
}

/** Those that say what the shader was made from, and by what. */
export function originParts(context: PassContext): Part[] {
  const version = COMPILER_VERSION.write(compilerVersion(context.release));
  return [...sourceParts(context), { name: "VERS", contents: version }];
}

function sourceParts({ module, debugOutput }: PassContext): Part[] {
  const strings = (name: string): Bytes[][] | undefined =>
    module.namedMetadata.get(`dx.source.${name}`)
      ?.map(({ operands }) => operands.map((operand) => stringIn(operand) ?? ""));
  const [files, args] = [strings("contents"), strings("args")];
  if (!files || !args || debugOutput.keepsSourceInModule) return [];
  const info = sourceInfo(
    files.map(([name = "", contents = ""]) => [name, contents]),
    args.flat().map((arg) => [arg, ""]),
    debugOutput.leavesSourceUncompressed ? "None" : "Zlib",
  );
  return [{ name: "SRCI", contents: SOURCE_INFO.write(info) }];
}
