import type { Bytes } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";
import type { CommandSpec, Options, OptionTable } from "../../../support/options.ts";
import type { Tool } from "../../../support/tool.ts";
import { PART_HEADER_BYTES, type StoredPart } from "../../container/layout.ts";
import type { Container } from "../../container/read_container.ts";
import { containerTool, openContainer } from "./shared.ts";
import { signatureTables } from "./signature_tables.ts";

/** The flags that ask for something. A container has no symbols, relocations or archive headers. */
const ACTIONS: OptionTable = {
  "section-headers": { help: "List the parts (also -h)" },
  "full-contents": { help: "Show the bytes of the parts (also -s)" },
  "private-headers": { help: "Show the signatures (also -p)" },
  "syms": {},
  "reloc": {},
  "archive-headers": {},
};

const ALIASES = {
  h: "section-headers",
  headers: "section-headers",
  s: "full-contents",
  p: "private-headers",
  t: "syms",
  r: "reloc",
  a: "archive-headers",
  w: "wide",
};

const SPEC: CommandSpec = {
  overview: "Shows the parts of DXContainers",
  usage: "<input files>",
  example: "lowlit llvm-objdump -h shader.dxo",
  options: {
    ...ACTIONS,
    "section": { value: "name", help: "Show only the parts with this name (also -j)" },
    "j": { aliasOf: "section", joined: true },
    "wide": {},
    ...Object.fromEntries(Object.entries(ALIASES).map(([name, aliasOf]) => [name, { aliasOf }])),
  },
  maxPositionals: Infinity,
  // LLVM's tool has a hundred more, for code and for other formats.
  lacks: (name) => `llvm-objdump flag -${name}`,
};

const BYTES_PER_LINE = 16;

/** LLVM's `llvm-objdump`, for DXContainers. */
export const objdump: Tool = containerTool(SPEC, (call, options) => {
  if (!Object.keys(ACTIONS).some((name) => options.flag(name))) {
    throw new InputError("nothing is asked for; try -h, -s or -p");
  }
  const unseen = new Set(options.values("section"));
  const { positionals } = options;
  for (const path of positionals.length > 0 ? positionals : ["a.out"]) {
    const container = openContainer(call, path);
    call.stdout.write(describe(container, options));
    for (const { name } of container.parts) unseen.delete(name);
  }
  if (unseen.size < new Set(options.values("section")).size) return;
  for (const name of unseen) {
    call.stderr.write(
      `${call.name}: warning: section '${name}' mentioned in a -j/--section option, ` +
        "but not found in any input file\n",
    );
  }
});

function describe(container: Container, options: Options): Bytes {
  const wanted = options.values("section");
  const parts = [...container.parts.entries()]
    .filter(([, { name }]) => wanted.length === 0 || wanted.includes(name));
  // LLVM does not tell the reader of a container the file's name.
  let text = "\n:\tfile format directx container\n";
  if (options.flag("private-headers")) text += signatureTables(container);
  if (options.flag("section-headers")) text += partTable(parts);
  if (options.flag("syms")) text += "\nSYMBOL TABLE:\n";
  if (options.flag("full-contents")) text += parts.map(([, part]) => contentsText(part)).join("");
  return text;
}

function hexDigits(value: number, width: number): string {
  return value.toString(16).padStart(width, "0");
}

function partTable(parts: readonly [number, StoredPart][]): Bytes {
  const rows = parts.map(([index, { name, contents, offset }]) =>
    `${String(index).padStart(3)} ${name.padEnd(13)} ` +
    `${hexDigits(contents.length, 8)} ${hexDigits(offset - PART_HEADER_BYTES, 8)} \n`
  );
  return `\nSections:\nIdx Name          Size     VMA      Type\n${rows.join("")}`;
}

function contentsText({ name, contents, offset }: StoredPart): Bytes {
  if (contents === "") return "";
  const lines = [`Contents of section ${name}:\n`];
  for (let at = 0; at < contents.length; at += BYTES_PER_LINE) {
    const bytes = contents.slice(at, at + BYTES_PER_LINE);
    const digits = Array.from(bytes, (byte) => hexDigits(byte.charCodeAt(0), 2)).join("");
    const words = digits.padEnd(2 * BYTES_PER_LINE).replace(/.{8}/g, "$& ");
    const address = hexDigits(offset - PART_HEADER_BYTES + at, 4);
    lines.push(` ${address} ${words} ${bytes.replace(/[^ -~]/g, ".")}\n`);
  }
  return lines.join("");
}
