import type { Bytes } from "../../../support/bytes.ts";
import { InputError, Stopped } from "../../../support/errors.ts";
import type { CommandSpec, Options } from "../../../support/options.ts";
import { BufferSink } from "../../../support/sink.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { inputName, OUTPUT_OPTION, readBytes, writeOutput } from "../../../support/tool_files.ts";
import { readContainer } from "../../container/read_container.ts";
import { describeContainer } from "../../container/yaml/describe.ts";
import { writeDocument } from "../../container/yaml/document.ts";
import { NEWEST_RELEASE } from "../../releases/names.ts";
import { RELEASES } from "../../releases/releases.ts";
import { RELEASE_OPTION, releaseFor } from "../compiler/release_choice.ts";
import { containerTool, refuseOtherFormats } from "./shared.ts";

const SPEC: CommandSpec = {
  overview: "Describes a DXContainer in YAML",
  usage: "<input file>",
  example: "lowlit llc --filetype=obj shader.ll -o - | lowlit obj2yaml",
  options: { ...OUTPUT_OPTION, ...RELEASE_OPTION },
  maxPositionals: 1,
  lacks: (name) => name === "raw-segment" ? `flag -${name}` : undefined,
};

/** LLVM's `obj2yaml`, for DXContainers. */
export const obj2yaml: Tool = containerTool(
  SPEC,
  (call, options) => writeOutput(call, options.value("o") ?? "-", describe(call, options)),
);

function describe(call: ToolCall, options: Options): Bytes {
  const [path = "-"] = options.positionals;
  const release = RELEASES[releaseFor(call, options.value("llvm"), path) ?? NEWEST_RELEASE];
  try {
    const bytes = readBytes(call, path);
    refuseOtherFormats(call, bytes);
    const yaml = new BufferSink();
    writeDocument("dxcontainer", describeContainer(readContainer(bytes), release), yaml);
    return yaml.bytes;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    call.stderr.write(`Error reading file: ${inputName(path)}: ${error.reason}\n`);
    throw new Stopped();
  }
}
