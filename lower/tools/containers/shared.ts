// What the tools for containers share: their input, their output and how they end on an error.

import type { Bytes } from "../../../support/bytes.ts";
import { commandTool } from "../../../support/command.ts";
import { NotImplemented, withPlace } from "../../../support/errors.ts";
import type { CommandSpec, Options } from "../../../support/options.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { inputName, readBytes } from "../../../support/tool_files.ts";
import { isBitcode } from "../../bitcode/read_bitcode.ts";
import { partFormats } from "../../container/parts/formats.ts";
import { type Container, readContainer } from "../../container/read_container.ts";
import { NEWEST_RELEASE } from "../../releases/names.ts";
import { RELEASES } from "../../releases/releases.ts";

/** How the other files that LLVM's tools read start. */
const OTHER_FORMATS: Readonly<Record<string, readonly Bytes[]>> = {
  "archives": ["!<arch>\n", "!<thin>\n", "<bigaf>\n"],
  "ELF files": ["\x7FELF"],
  "Mach-O files": ["\xFE\xED\xFA", "\xCE\xFA\xED\xFE", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA"],
  "COFF files": ["MZ", "\x64\x86", "\x4C\x01", "\x64\xAA", "\xC4\x01", "\0\0\xFF\xFF"],
  "XCOFF files": ["\x01\xDF", "\x01\xF7"],
  "GOFF files": ["\x03\xF0\x00"],
  "WebAssembly files": ["\0asm"],
  "minidumps": ["MDMP"],
  "offload binaries": ["\x10\xFF\x10\xAD"],
  "PDB files": ["Microsoft C/C++ MSF"],
};

/** These tools quote the file that an error is about. */
export function containerTool(
  spec: CommandSpec,
  run: (call: ToolCall, options: Options) => void,
): Tool {
  return commandTool(spec, run, {
    wording: ({ reason, place }, tool) =>
      `${tool}: error: ${typeof place === "string" ? `'${place}': ` : ""}${reason}\n`,
  });
}

/** Throws `NotImplemented` for a file that LLVM's tool reads and ours does not. */
export function refuseOtherFormats(call: ToolCall, bytes: Bytes): void {
  for (const [format, magics] of Object.entries(OTHER_FORMATS)) {
    if (magics.some((magic) => bytes.startsWith(magic))) {
      throw new NotImplemented(`${call.name} on ${format}`);
    }
  }
}

/** A container whose known parts are all well formed. */
export function openContainer(call: ToolCall, path: Bytes): Container {
  const bytes = readBytes(call, path);
  refuseOtherFormats(call, bytes);
  if (isBitcode(bytes)) throw new NotImplemented(`${call.name} on bitcode`);
  return withPlace(inputName(path), () => {
    const container = readContainer(bytes);
    const formats = partFormats(RELEASES[NEWEST_RELEASE]);
    for (const part of container.parts) formats.get(part.name)?.read(part, container);
    return container;
  });
}
