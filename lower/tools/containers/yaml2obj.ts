import { type Bytes, isUtf16, withoutByteOrderMark } from "../../../support/bytes.ts";
import { renderDiagnostic } from "../../../support/diagnostic.ts";
import { InputError, NotImplemented } from "../../../support/errors.ts";
import type { CommandSpec, Options } from "../../../support/options.ts";
import { Source } from "../../../support/source.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { inputName, OUTPUT_OPTION, readBytes, writeOutput } from "../../../support/tool_files.ts";
import { buildContainer } from "../../container/yaml/build.ts";
import { YamlError } from "../../container/yaml/node.ts";
import { parseDocument } from "../../container/yaml/parse.ts";
import { NEWEST_RELEASE } from "../../releases/names.ts";
import type { Release } from "../../releases/release.ts";
import { RELEASES } from "../../releases/releases.ts";
import { RELEASE_OPTION, releaseFor } from "../compiler/release_choice.ts";
import { containerTool } from "./shared.ts";

const SPEC: CommandSpec = {
  overview: "Makes a DXContainer from its description in YAML",
  usage: "<input file>",
  example: "lowlit yaml2obj shader.yaml -o shader.dxo",
  options: {
    ...OUTPUT_OPTION,
    "docnum": { value: "number", accepts: "uint", help: "Read this document; the first is 1" },
    "D": { value: "macro=text", joined: true, help: "Replace [[macro]] and [[macro=default]]" },
    "E": { help: "Print the text once its macros are replaced, and stop" },
    // LLVM applies it only to ELF.
    "max-size": { value: "bytes" },
    ...RELEASE_OPTION,
  },
  maxPositionals: 1,
};

/** The tags of the other formats that LLVM's tool writes. */
const OTHER_TAGS = /^!(Arch|ELF|COFF|GOFF|mach-o|fat-mach-o|minidump|Offload|WASM|XCOFF)$/;

/** LLVM's `yaml2obj`, for DXContainers. */
export const yaml2obj: Tool = containerTool(SPEC, (call, options) => {
  const [path = "-"] = options.positionals;
  const release = RELEASES[releaseFor(call, options.value("llvm"), path) ?? NEWEST_RELEASE];
  const written = readBytes(call, path);
  if (isUtf16(written)) throw new InputError(`'${path}' is in UTF-16: save it as UTF-8`);
  const text = withMacros(withoutByteOrderMark(written), options);
  const source = new Source(inputName(path), text);
  const output = options.flag("E") ? text : convert(call, source, options, release);
  writeOutput(call, options.value("o") ?? "-", output);
});

function withMacros(text: Bytes, options: Options): Bytes {
  const macros = new Map<Bytes, Bytes>();
  for (const definition of options.values("D")) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(definition) ?? [];
    if (name === undefined) throw new InputError(`invalid syntax for -D: ${definition}`);
    if (macros.has(name)) throw new InputError(`'${name}' redefined`);
    macros.set(name, value);
  }
  return text.replace(
    /\[\[([^[\]=]*)(?:=([^[\]]*))?\]\]/g,
    (use, name: Bytes, initial?: Bytes) => macros.get(name) ?? initial ?? use,
  );
}

function convert(call: ToolCall, source: Source, options: Options, release: Release): Bytes {
  const number = Number(options.value("docnum") ?? 1);
  try {
    const document = parseDocument(source.text, number - 1);
    if (!document) throw new InputError(`cannot find the ${ordinal(number)} document`);
    const { tag, root } = document;
    if (tag === "!dxcontainer") return buildContainer(root, release);
    if (tag && OTHER_TAGS.test(tag)) throw new NotImplemented(`yaml2obj on ${tag} documents`);
    return root.fail(
      tag
        ? `YAML Object File unsupported document type tag '${tag}'!`
        : "YAML Object File missing document type tag!",
    );
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const offset = Math.min(error.offset, source.text.length);
    const { message } = error;
    call.stderr.write(renderDiagnostic({ severity: "error", message, source, offset }));
    throw new InputError(
      error.isLayoutError ? message : "failed to parse YAML input: Invalid argument",
    );
  }
}

function ordinal(number: number): string {
  const suffix = Math.floor(number / 10) % 10 === 1
    ? undefined
    : ["th", "st", "nd", "rd"][number % 10];
  return `${number}${suffix ?? "th"}`;
}
