import type { Bytes } from "../../support/bytes.ts";
import { commandTool, excerptOf } from "../../support/command.ts";
import { NotImplemented } from "../../support/errors.ts";
import { FileError } from "../../support/files.ts";
import type { CommandSpec } from "../../support/options.ts";
import type { Source } from "../../support/source.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { readSource, writeOutput } from "../../support/tool_files.ts";
import { isContainer } from "../container/read_container.ts";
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

const FAILED = "Validation failed.\n";

/** Microsoft's `dxv`. */
export const dxv: Tool = commandTool(SPEC, (call, options) => {
  const [path = "-"] = options.positionals;
  return validateAndSign(readSource(call, path), options.value("o"), call);
}, {
  wording: (error, tool) =>
    error instanceof FileError
      ? `${tool}: ${error.message}\n`
      : `${excerptOf(error) ?? `error: ${error.message}\n`}${FAILED}`,
  isFinding: (error) => !(error instanceof FileError),
});

function validateAndSign(source: Source, output: Bytes | undefined, call: ToolCall): number {
  const { findings, gap, validation } = validate(source);
  if (findings.length > 0) {
    call.stderr.write(findingsText(findings) + FAILED);
    return 1;
  }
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
