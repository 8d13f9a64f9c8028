// Where the checks find what the project does not ship.

import { join, resolve } from "node:path";
import { fromArray } from "../../support/bytes.ts";
import { statIfPresent } from "../../support/files.ts";
import { PROJECT } from "../project.ts";

export { PROJECT };

/** Upstream's tests and LLVM's recorded output. */
export const SHARED = resolve(Deno.env.get("LOWLIT_SHARED") ?? join(PROJECT, "../shared"));

/** An installation of LLVM 21.1.8 and lit, laid out as conda-forge does. */
export const LLVM = resolve(Deno.env.get("LOWLIT_LLVM_DIR") ?? join(PROJECT, ".cache/llvm"));

export const LLVM_TOOL_DIRS = [join(LLVM, "bin"), join(LLVM, "libexec/llvm")];

/** The path of one of the real LLVM's programs. */
export function realTool(name: string) {
  const path = LLVM_TOOL_DIRS.map((directory) => join(directory, name)).find(statIfPresent);
  if (!path) throw new Error(`No real ${name} under "${LLVM}": set LOWLIT_LLVM_DIR`);
  return path;
}

/** Runs one of the real programs. Its outputs are byte strings, as those of `callTool` are. */
export function runReal(name: string, args: string[], cwd?: string) {
  const { success, stdout, stderr } = new Deno.Command(realTool(name), { args, cwd }).outputSync();
  return { success, stdout: fromArray(stdout), stderr: fromArray(stderr) };
}
