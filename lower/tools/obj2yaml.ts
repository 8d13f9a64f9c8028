import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { FileError } from "../../support/files.ts";
import { type CommandSpec, type Options, parseOptions } from "../../support/options.ts";
import { BufferSink } from "../../support/sink.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { CONTAINER_MAGIC } from "../container/layout.ts";
import { describeContainer } from "../container/yaml/container.ts";
import { MalformedContainer } from "../container/yaml/cursor.ts";
import { writeDocument } from "../container/yaml/document.ts";
import { NEWEST_RELEASE } from "../releases/names.ts";
import { RELEASES } from "../releases/releases.ts";
import { Stopped } from "../manager/errors.ts";
import { releaseFor } from "./release_choice.ts";

const SPEC: CommandSpec = {
  overview: "Describes a DXContainer in YAML",
  usage: "<input file>",
  example: "lowlit llc --filetype=obj shader.ll -o - | lowlit obj2yaml",
  options: {
    "o": { value: "filename", help: "Write to this file; - is the standard output" },
    "llvm": { value: "X.Y", help: "Behave as this LLVM release" },
  },
  maxPositionals: 1,
  lacks: (name) => name === "raw-segment" ? `flag -${name}` : undefined,
};

/** How the other files that LLVM's tool reads start. */
const OTHER_FORMATS: Readonly<Record<string, readonly Bytes[]>> = {
  "archives": ["!<arch>\n", "!<thin>\n", "<bigaf>\n"],
  "ELF files": ["\x7FELF"],
  "Mach-O files": ["\xFE\xED\xFA", "\xCE\xFA\xED\xFE", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA"],
  "COFF files": ["MZ", "\x64\x86", "\x4C\x01", "\x64\xAA", "\xC4\x01", "\0\0\xFF\xFF"],
  "XCOFF files": ["\x01\xDF", "\x01\xF7"],
  "WebAssembly files": ["\0asm"],
  "minidumps": ["MDMP"],
  "offload binaries": ["\x10\xFF\x10\xAD"],
};

/** LLVM's `obj2yaml`, for DXContainers. */
export const obj2yaml: Tool = (call) => {
  const options = parseOptions(SPEC, call);
  if (typeof options === "number") return options;
  try {
    const yaml = describe(call, options);
    const path = options.value("o") ?? "-";
    if (path === "-") call.stdout.write(yaml);
    else call.files.write(path, yaml);
    return 0;
  } catch (error) {
    if (error instanceof FileError) call.stderr.write(`${call.name}: ${error.message}\n`);
    else if (!(error instanceof Stopped)) throw error;
    return 1;
  }
};

function describe(call: ToolCall, options: Options): Bytes {
  const [path = "-"] = options.positionals;
  const release = RELEASES[releaseFor(call, options.value("llvm"), path) ?? NEWEST_RELEASE];
  try {
    const bytes = path === "-" ? call.stdin() : call.files.read(path);
    demandContainer(bytes);
    const yaml = new BufferSink();
    writeDocument("dxcontainer", describeContainer(bytes, release), yaml);
    return yaml.bytes;
  } catch (error) {
    if (!(error instanceof MalformedContainer || error instanceof FileError)) throw error;
    const reason = error instanceof FileError ? error.reason : error.message;
    call.stderr.write(`Error reading file: ${path === "-" ? "<stdin>" : path}: ${reason}\n`);
    throw new Stopped();
  }
}

function demandContainer(bytes: Bytes): void {
  if (bytes.startsWith(CONTAINER_MAGIC)) return;
  for (const [format, magics] of Object.entries(OTHER_FORMATS)) {
    if (magics.some((magic) => bytes.startsWith(magic))) {
      throw new NotImplemented(`obj2yaml on ${format}`);
    }
  }
  throw new MalformedContainer("The file was not recognized as a valid object file");
}
