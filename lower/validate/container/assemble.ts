// A container for DXIL that came without one, so that it can be signed.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import type { Source } from "../../../support/source.ts";
import { isBitcode } from "../../bitcode/read_bitcode.ts";
import { writeBitcode } from "../../bitcode/write_bitcode.ts";
import { programPart } from "../../container/parts/program.ts";
import { packContainer } from "../../container/pack_container.ts";
import { Undef } from "../../ir/constants.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import type { Module } from "../../ir/module.ts";
import { STAGES } from "../../ir/target/triple.ts";
import { parseModule } from "../../text/parse_module.ts";
import { Findings } from "../findings.ts";
import type { Validation } from "../validation.ts";
import { computeParts } from "./parts.ts";

/** Without debug info. Undefined after reporting what bitcode cannot hold. */
export function bitcodeOf(module: Module, findings: Findings): Bytes | undefined {
  const error = (message: Bytes): void => findings.addWithNote("BITCODE.VALID", message);
  const namedMetadata = new Map(module.namedMetadata);
  namedMetadata.delete("llvm.dbg.cu");
  return writeBitcode({ module, errors: { error, refuse: (_, message) => error(message) } }, {
    namedMetadata,
    omitsDebugInfo: true,
  });
}

/** @param source Text or bitcode that is valid. */
export function assemble(source: Source, validation: Validation): Bytes {
  const { stage, model, dxilVersion } = validation.shader;
  if (stage !== "compute") throw new NotImplemented("writing a library's RDAT part");
  const bitcode = isBitcode(source.text) ? source.text : bitcodeOfText(source);
  const program = programPart(bitcode, STAGES.indexOf(stage), model, dxilVersion);
  return packContainer([...computeParts(validation), { name: "DXIL", contents: program }]);
}

function bitcodeOfText(source: Source): Bytes {
  const module = parseModule(source, { keepsPointees: true });
  // The writer types a pointer by its definition, so a resource's `T* undef` becomes a variable.
  for (const [value, pointee] of module.context.writtenPointees) {
    if (value instanceof Undef) value.moveMetadataTo(module.add(new GlobalVariable("", pointee)));
  }
  const findings = new Findings();
  const bitcode = bitcodeOf(module, findings);
  if (bitcode !== undefined) return bitcode;
  throw new NotImplemented(`writing this text as bitcode: ${findings.all[0].note}`);
}
