import type { Bytes } from "../../../support/bytes.ts";
import { commandTool } from "../../../support/command.ts";
import { NotImplemented } from "../../../support/errors.ts";
import type { CommandSpec } from "../../../support/options.ts";
import type { Tool } from "../../../support/tool.ts";
import { demangle } from "../../hlsl/symbols/demangle.ts";

/** The flags of LLVM's tool that would change what it prints. */
const LACKED = /^(format|no-params|quote|strip-underscore|types|s.*|[_npt]+)$/;

const SPEC: CommandSpec = {
  overview: "Demangles the symbol names of HLSL. Without names, it filters the standard input",
  usage: "<names>",
  example: "lowlit llvm-cxxfilt _Z4halfDv4_f",
  // That is what it does anyway.
  options: { "no-strip-underscore": {}, "n": { aliasOf: "no-strip-underscore" } },
  maxPositionals: Infinity,
  lacks: (name) => LACKED.test(name) ? `flag -${name}` : undefined,
};

/** How the names of Rust, D, Microsoft's ABI and Apple's blocks begin, which LLVM's tool reads too. */
const OTHER_SCHEMES = /^(?:\.?(?:_R[A-Z]|_D\d|_Dmain|_{2,4}Z)|\?|\._Z|__imp_)/;

/** LLVM's `llvm-cxxfilt`. */
export const cxxfilt: Tool = commandTool(SPEC, ({ stdin, stdout }, { positionals: names }) => {
  if (names.length > 0) stdout.write(names.map((name) => `${readable(name)}\n`).join(""));
  else stdout.write(stdin().replace(/[\w.$]+/g, readable).replace(/[^\n]$/, "$&\n"));
});

function readable(word: Bytes): Bytes {
  if (OTHER_SCHEMES.test(word)) throw new NotImplemented(`demangling ${word}`);
  return word.startsWith("_Z") ? demangle(word) : word;
}
