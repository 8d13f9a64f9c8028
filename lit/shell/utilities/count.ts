import type { ToolCall } from "../../../support/tool.ts";
import { countLineFeeds } from "./operands.ts";

/** LLVM's `count`: succeeds if the input has just that many lines. */
export function count({ args, stdin, stderr }: ToolCall): number {
  if (args.length !== 1 || !/^\s*\+?\d+$/.test(args[0])) {
    stderr.write("usage: count <expected line count>\nexample: ls | count 3\n");
    return 2;
  }
  const expected = Number(args[0]);
  const found = countLineFeeds(stdin());
  if (found === expected) return 0;
  stderr.write(`Expected ${expected} lines, got ${found}.\n`);
  return 1;
}
