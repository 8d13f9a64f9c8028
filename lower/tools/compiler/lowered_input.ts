// `llc` on bitcode or a container that is DXIL already. Lowering it again would delete its entry
// points, which only metadata names, so it goes through as it is.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import type { Options } from "../../../support/options.ts";
import type { Source } from "../../../support/source.ts";
import { isBinary } from "../../container/load_input.ts";
import { isContainer } from "../../container/read_container.ts";
import { printModule } from "../../text/print_module.ts";
import { assemble } from "../../validate/container/assemble.ts";
import { validateBinary } from "../../validate/validate.ts";
import type { ToolInput } from "./driver.ts";

export function isLowered({ source, module }: ToolInput): boolean {
  return isBinary(source.text) && module.namedMetadata.has("dx.shaderModel");
}

export function loweredOutput({ source, module }: ToolInput, options: Options): Bytes {
  const change = options.given.find(({ name }) => /^(dx-|start-|stop-|mtriple)/.test(name));
  if (change) throw new NotImplemented(`-${change.name} on input that is DXIL already`);
  const fileType = options.value("filetype") ?? "asm";
  if (fileType !== "obj") return fileType === "asm" ? printModule(module) : "";
  return isContainer(source.text) ? source.text : containerAround(source);
}

/** The other parts follow from the metadata, as the validator works them out. */
function containerAround(bitcode: Source): Bytes {
  const { findings, gap, validation } = validateBinary(bitcode);
  if (validation && findings.length === 0 && !gap) return assemble(bitcode, validation);
  throw new NotImplemented("making a container of bare bitcode that dxv does not accept");
}
