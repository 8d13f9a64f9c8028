import type { Bytes } from "../../../support/bytes.ts";
import { InputError, NotImplemented } from "../../../support/errors.ts";
import type { CommandSpec, Options, OptionTable } from "../../../support/options.ts";
import type { Tool } from "../../../support/tool.ts";
import { writeOutput } from "../../../support/tool_files.ts";
import type { StoredPart } from "../../container/layout.ts";
import { packContainer } from "../../container/pack_container.ts";
import { PROGRAM_HEADER_BYTES } from "../../container/parts/program.ts";
import { type Container, partNamed } from "../../container/read_container.ts";
import { containerTool, openContainer } from "./shared.ts";

/** What LLVM's tool refuses to do to a container. */
const UNSUPPORTED: OptionTable = {
  "add-section": { value: "name=file" },
  "keep-section": { value: "name" },
  "rename-section": { value: "old=new" },
  "set-section-alignment": { value: "name=alignment" },
  "set-section-flags": { value: "name=flags" },
  "strip-debug": {},
  "g": { aliasOf: "strip-debug" },
};

const SPEC: CommandSpec = {
  overview: "Copies a DXContainer, or takes parts out of it",
  usage: "input [output]",
  example: "lowlit llvm-objcopy --dump-section=DXIL=shader.bc shader.dxo",
  options: {
    "dump-section": { value: "name=file", help: "Write a part's bytes, or its bitcode, to a file" },
    "extract-section": { value: "name=file", help: "Write a part as a container of its own" },
    "remove-section": { value: "pattern", help: "Leave these parts out (also -R)" },
    "only-section": { value: "pattern", help: "Keep only these parts (also -j)" },
    "regex": { help: "Patterns are regular expressions, and not wildcards" },
    "R": { aliasOf: "remove-section", joined: true },
    "j": { aliasOf: "only-section", joined: true },
    // These change nothing in a container.
    "wildcard": {},
    "w": { aliasOf: "wildcard" },
    "strip-all": {},
    "S": { aliasOf: "strip-all" },
    "enable-deterministic-archives": {},
    "D": { aliasOf: "enable-deterministic-archives" },
    ...UNSUPPORTED,
  },
  maxPositionals: 2,
  // LLVM's tool has a hundred more, for symbols and for other formats.
  lacks: (name) => `llvm-objcopy flag -${name}`,
};

/** LLVM's `llvm-objcopy`, for DXContainers. Without an output, it rewrites the input. */
export const objcopy: Tool = containerTool(SPEC, (call, options) => {
  const [input, output = input] = options.positionals;
  const dumps = destinations(options, "dump-section");
  const extracts = destinations(options, "extract-section");
  const keeps = partFilter(options);
  if (input === undefined) throw new InputError("no input file specified");
  const container = openContainer(call, input);
  if (options.given.some(({ name }) => name in UNSUPPORTED)) {
    throw new InputError("option is not supported for DXContainer");
  }
  for (const [name, path] of dumps) call.files.write(path, dumped(container, name, path));
  for (const [name, path] of extracts) {
    writeOutput(call, path, packContainer([demandPart(container, name, input)], container));
  }
  writeOutput(
    call,
    output,
    packContainer(container.parts.filter(({ name }) => keeps(name)), container),
  );
});

function destinations(options: Options, flag: string): [name: Bytes, path: Bytes][] {
  return options.values(flag).map((value) => {
    const [, name, path] = /^([^=]*)=(.+)$/s.exec(value) ?? [];
    if (path === undefined) throw new InputError(`bad format for --${flag}, expected section=file`);
    return [name, path];
  });
}

/** @param file What an error names. */
function demandPart(container: Container, name: Bytes, file: Bytes): StoredPart {
  const part = partNamed(container, name);
  if (!part) throw new InputError(`part '${name}' not found`, file);
  return part;
}

function dumped(container: Container, name: Bytes, path: Bytes): Bytes {
  const { contents } = demandPart(container, name, path);
  const bytes = contents.slice(name === "DXIL" || name === "ILDB" ? PROGRAM_HEADER_BYTES : 0);
  if (bytes === "") throw new InputError(`part '${name}' is empty`, path);
  return bytes;
}

/** Whether a part stays. `--only-section` overrides every removal. */
function partFilter(options: Options): (name: Bytes) => boolean {
  const isRegex = options.flag("regex");
  if (isRegex && options.flag("wildcard")) {
    throw new InputError("--regex and --wildcard are incompatible");
  }
  const isOnly = options.values("only-section").length > 0;
  const patterns = options.values(isOnly ? "only-section" : "remove-section");
  const isException = (pattern: Bytes): boolean => !isRegex && pattern.startsWith("!");
  const matchers = patterns.filter((each) => !isException(each)).map((p) => compile(p, isRegex));
  const exceptions = patterns.filter(isException).map((each) => compile(each.slice(1), false));
  return (name) => {
    const fits = (matcher: RegExp): boolean => matcher.test(name);
    return (matchers.some(fits) && !exceptions.some(fits)) === isOnly;
  };
}

function compile(pattern: Bytes, isRegex: boolean): RegExp {
  if (pattern.includes("[:")) throw new NotImplemented("character classes in a part's pattern");
  const source = isRegex ? pattern : pattern.replace(/\[[!^]?.[^\]]*\]|\\.|\*+|./gs, (token) => {
    if (token[0] === "*" || token === "?") return token === "?" ? "." : ".*";
    if (token[0] === "[" && token.length > 1) return token.replace(/^\[!/, "[^");
    return RegExp.escape(token.at(-1)!);
  });
  try {
    return new RegExp(`^(?:${source})$`, "s");
  } catch {
    throw new InputError(`cannot compile the pattern '${pattern}'`);
  }
}
