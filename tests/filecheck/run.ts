import { equal, ok } from "node:assert/strict";
import { fileCheckTool } from "../../cli/filecheck.ts";
import { callTool } from "../call_tool.ts";
import { scratch } from "../scratch.ts";

/** Runs `FileCheck check ARGS` on byte strings. */
export function run(check: string, stdin: string, args: string[] = [], env = {}) {
  using directory = scratch({ check });
  const options = { name: "FileCheck", stdin, env, cwd: directory.path };
  const result = callTool(fileCheckTool, ["check", ...args], options);
  const hints = result.notes.flatMap((note) => note.kind === "hint" ? [note.text] : []);
  return { ...result, hints };
}

export function passes(check: string, input: string, ...args: string[]) {
  const { code, stderr } = run(check, input, args);
  equal(code, 0, stderr);
}

export function fails(check: string, input: string, message: string, ...args: string[]) {
  ends(1, run(check, input, args), message);
}

export function isRejected(check: string, message: string, ...args: string[]) {
  ends(2, run(check, "input", args), message);
}

function ends(expected: number, { code, stderr }: ReturnType<typeof run>, message: string) {
  equal(code, expected, stderr);
  ok(stderr.includes(message), `Expected "${message}" in:\n${stderr}`);
}

export const NOT_FOUND = "expected string not found in input";
