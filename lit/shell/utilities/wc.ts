import type { ToolCall } from "../../../support/tool.ts";
import { Declined, readArguments } from "./flags.ts";
import { countLineFeeds, readOperand } from "./operands.ts";

/** One count of one input. With more, systems differ in how they align the columns. */
export function wc(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "cl");
  if (flags.size !== 1 || operands.length > 1) throw new Declined("with several counts");
  const text = readOperand(call, operands[0] ?? "-");
  if (text === undefined) return 1;
  const count = flags.has("c") ? text.length : countLineFeeds(text);
  call.stdout.write(`${[count, ...operands].join(" ")}\n`);
  return 0;
}
