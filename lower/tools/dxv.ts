import type { Bytes } from "../../support/bytes.ts";
import { renderDiagnostic } from "../../support/diagnostic.ts";
import { NotImplemented } from "../../support/errors.ts";
import { FileError } from "../../support/files.ts";
import { type CommandSpec, parseOptions } from "../../support/options.ts";
import type { Source } from "../../support/source.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { readSource, writeOutput } from "../../support/tool_files.ts";
import { isContainer } from "../container/read_container.ts";
import { ParseError } from "../text/parser/parse_error.ts";
import { assemble } from "../validate/container/assemble.ts";
import { signed } from "../validate/container/signature.ts";
import { findingsText } from "../validate/findings.ts";
import { validate } from "../validate/validate.ts";

const SPEC: CommandSpec = {
  overview: "Validates a DXContainer or DXIL text, and signs it",
  usage: "<input file>",
  example: "lowlit dxv shader.dxo -o signed.dxo",
  options: {
    "o": { value: "filename", help: "Write the signed container here; - is the standard output" },
  },
  maxPositionals: 1,
};

/** Microsoft's `dxv`. */
export const dxv: Tool = (call) => {
  const options = parseOptions(SPEC, call);
  if (typeof options === "number") return options;
  const [path = "-"] = options.positionals;
  try {
    return validateAndSign(readSource(call, path), options.value("o"), call);
  } catch (error) {
    if (error instanceof ParseError) return fail(renderDiagnostic(error.diagnostic), call);
    if (!(error instanceof FileError)) throw error;
    call.stderr.write(`${call.name}: ${error.message}\n`);
    return 1;
  }
};

function validateAndSign(source: Source, output: Bytes | undefined, call: ToolCall): number {
  const { findings, gap, validation } = validate(source);
  if (findings.length > 0) return fail(findingsText(findings), call);
  if (gap) throw new NotImplemented(gap);
  if (output !== undefined) {
    const container = signed(
      isContainer(source.text) ? source.text : assemble(source, validation!),
    );
    writeOutput(call, output, container);
  }
  if (output !== "-") call.stdout.write("Validation succeeded.\n");
  return 0;
}

function fail(complaints: Bytes, call: ToolCall): number {
  call.stderr.write(`${complaints}Validation failed.\n`);
  return 1;
}
