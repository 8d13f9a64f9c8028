// The two tools that print DXIL bitcode. As LLVM's do, they write `a.ll` for `a.bc`.

import type { Bytes } from "../../../support/bytes.ts";
import { withPlace } from "../../../support/errors.ts";
import type { CommandSpec, Options } from "../../../support/options.ts";
import type { Source } from "../../../support/source.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { OUTPUT_OPTION, readSource, writeOutput } from "../../../support/tool_files.ts";
import { printOldModule } from "../../bitcode/print/module.ts";
import { readBitcode } from "../../bitcode/read_bitcode.ts";
import { readBinary } from "../../container/load_input.ts";
import { RELEASE_NAMES } from "../../releases/names.ts";
import { printModule } from "../../text/print_module.ts";
import { RELEASE_OPTION, releaseFor } from "../compiler/release_choice.ts";
import { containerTool, refuseOtherFormats } from "./shared.ts";

/** A release that still prints floats as LLVM 3.7 did. */
const OLD_FLOATS = RELEASE_NAMES[0];

const SHARED_SPEC = {
  usage: "<input file>",
  options: {
    ...OUTPUT_OPTION,
    "disable-output": { help: "Read the bitcode, and print nothing" },
    // It lets LLVM's tool write to a terminal, which ours always does.
    "f": {},
  },
  maxPositionals: 1,
  lacks: (name) =>
    /^(show-annotations|preserve-ll-uselistorder|materialize-metadata|set-importing)$/.test(name)
      ? `flag -${name}`
      : undefined,
} satisfies Partial<CommandSpec>;

/** The disassembler of Microsoft's compiler. */
export const dxilDis: Tool = disassembler({
  ...SHARED_SPEC,
  overview: "Prints DXIL bitcode, bare or in a DXContainer, as LLVM 3.7 does",
  example: "lowlit dxil-dis shader.dxo -o -",
}, (source) => {
  const options = { id: source.name, asWritten: true, release: OLD_FLOATS };
  return printOldModule(readBinary(source, options).module);
});

/** LLVM's `llvm-dis`, for DXIL bitcode. */
export const llvmDis: Tool = disassembler({
  ...SHARED_SPEC,
  overview: "Prints DXIL bitcode as today's IR",
  example: "lowlit llvm-dis shader.bc -o -",
  options: { ...SHARED_SPEC.options, ...RELEASE_OPTION },
}, ({ name, text }, call, options) => {
  const release = releaseFor(call, options.value("llvm"), options.positionals[0]);
  return printModule(readBitcode(text, { id: name, release }));
});

function disassembler(
  spec: CommandSpec,
  print: (source: Source, call: ToolCall, options: Options) => Bytes,
): Tool {
  return containerTool(spec, (call, options) => {
    const [path = "-"] = options.positionals;
    const source = readSource(call, path);
    refuseOtherFormats(call, source.text);
    const output = options.value("o") ?? (path === "-" ? "-" : `${path.replace(/\.bc$/, "")}.ll`);
    const text = withPlace(source.name, () => print(source, call, options));
    if (!options.flag("disable-output")) writeOutput(call, output, text);
  });
}
