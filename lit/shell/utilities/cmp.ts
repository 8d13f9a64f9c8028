import type { ToolCall } from "../../../support/tool.ts";
import { Declined, readArguments } from "./flags.ts";
import { countLineFeeds, readOperand } from "./operands.ts";

export function cmp(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "s");
  if (operands.length !== 2) throw new Declined("without exactly two files");
  if (operands[0] === "-" && operands[1] === "-") return 0;
  const [left, right] = operands.map((path) => readOperand(call, path));
  if (left === undefined || right === undefined) return 2;
  if (left === right) return 0;
  if (flags.has("s")) return 1;
  let same = 0;
  while (left[same] === right[same]) same++;
  const line = countLineFeeds(left.slice(0, same)) + 1;
  if (same < left.length && same < right.length) {
    call.stdout.write(`${operands.join(" ")} differ: char ${same + 1}, line ${line}\n`);
  } else {
    const lastLine = left[same - 1] === "\n" ? `line ${line - 1}` : `in line ${line}`;
    const where = same === 0 ? "which is empty" : `after byte ${same}, ${lastLine}`;
    call.stderr.write(`cmp: EOF on ${operands[same === left.length ? 0 : 1]} ${where}\n`);
  }
  return 1;
}
