// Runs the commands whose output from LLVM 21.1.8 is recorded, and compares every byte.

import { createPatch } from "npm:diff@10.0.1";
import { join } from "node:path";
import { llc } from "../../../lower/tools/llc.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import { SHARED } from "../places.ts";

interface ReferenceCase {
  id: string;
  argv: string[];
  exit: number;
  stdin?: string;
  stdout?: string;
  stderr?: string;
  container?: string;
}

const read = (path?: string) => path ? readFile(join(SHARED, path)) : "";

export function referenceCases(): ReferenceCase[] {
  return read("reference/cases.jsonl").trim().split("\n").map((line) => JSON.parse(line));
}

/** How lowlit's result differs from the recorded one. Empty when it does not. */
export function differenceFrom({ argv: [name, ...args], exit, ...files }: ReferenceCase) {
  const ours = callTool(name === "llc" ? llc : opt, ["--llvm=21.1", ...args], {
    name,
    cwd: SHARED,
    stdin: read(files.stdin),
    env: Deno.env.toObject(),
  });
  const streams = (["stderr", "stdout"] as const).filter((key) => ours[key] !== read(files[key]));
  return (ours.code === exit ? "" : `exit ${ours.code} instead of ${exit}\n`) +
    streams.map((key) => createPatch(key, read(files[key]), ours[key], "LLVM", "lowlit")).join("");
}
