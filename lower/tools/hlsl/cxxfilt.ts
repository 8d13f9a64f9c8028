import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import type { Tool } from "../../../support/tool.ts";
import { demangle } from "../../hlsl/symbols/demangle.ts";

const USAGE = `OVERVIEW: Demangles the symbol names of HLSL

USAGE: llvm-cxxfilt [<name>...]

Without names, it copies the standard input and demangles each name in it.
`;

/** How the names of Rust, D, Microsoft's ABI and Apple's blocks begin, which LLVM's tool reads too. */
const OTHER_SCHEMES = /^(?:\.?(?:_R[A-Z]|_D\d|_Dmain|_{2,4}Z)|\?|\._Z|__imp_)/;

/** LLVM's `llvm-cxxfilt`. */
export const cxxfilt: Tool = (call) => {
  const flag = call.args.find((arg) => /^-(?!n$|-no-strip-underscore$)/.test(arg));
  const names = call.args.filter((arg) => !arg.startsWith("-"));
  if (flag && !/^--?h(elp)?$/.test(flag)) throw new NotImplemented(`flag ${flag}`);
  if (flag) call.stdout.write(USAGE);
  else if (names.length > 0) call.stdout.write(names.map((name) => `${readable(name)}\n`).join(""));
  else call.stdout.write(call.stdin().replace(/[\w.$]+/g, readable).replace(/[^\n]$/, "$&\n"));
  return 0;
};

function readable(word: Bytes): Bytes {
  if (OTHER_SCHEMES.test(word)) throw new NotImplemented(`demangling ${word}`);
  return word.startsWith("_Z") ? demangle(word) : word;
}
