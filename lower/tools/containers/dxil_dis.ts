import type { CommandSpec } from "../../../support/options.ts";
import { Source } from "../../../support/source.ts";
import type { Tool } from "../../../support/tool.ts";
import { OLDEST_RELEASE } from "../../releases/names.ts";
import { MalformedInput } from "../../bitcode/malformed.ts";
import { printOldModule } from "../../bitcode/print/module.ts";
import { readBinary } from "../../container/load_input.ts";
import {
  containerTool,
  inputName,
  OUTPUT_OPTION,
  readBytes,
  refuseOtherFormats,
  ToolError,
  writeBytes,
} from "./shared.ts";

const SPEC: CommandSpec = {
  overview: "Prints DXIL bitcode, bare or in a DXContainer, as LLVM 3.7 does",
  usage: "<input file>",
  example: "lowlit dxil-dis shader.dxo -o -",
  options: {
    ...OUTPUT_OPTION,
    "disable-output": { help: "Read the bitcode, and print nothing" },
    // It lets LLVM's tool write to a terminal, which ours always does.
    "f": {},
  },
  maxPositionals: 1,
  lacks: (name) =>
    ["show-annotations", "preserve-ll-uselistorder"].includes(name) ? `flag -${name}` : undefined,
};

/** The disassembler of Microsoft's compiler. As `llvm-dis` does, it writes `a.ll` for `a.bc`. */
export const dxilDis: Tool = containerTool(SPEC, (call, options) => {
  const [path = "-"] = options.positionals;
  const source = new Source(inputName(path), readBytes(call, path));
  refuseOtherFormats(call, source.text);
  try {
    const { module } = readBinary(source, {
      id: source.name,
      asWritten: true,
      // It still prints floats as LLVM 3.7 did.
      release: OLDEST_RELEASE,
    });
    if (options.flag("disable-output")) return;
    const output = options.value("o") ?? (path === "-" ? "-" : `${path.replace(/\.bc$/, "")}.ll`);
    writeBytes(call, output, printOldModule(module));
  } catch (error) {
    if (!(error instanceof MalformedInput)) throw error;
    throw new ToolError(`'${source.name}': ${error.message}`);
  }
});
