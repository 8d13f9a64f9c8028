import type { Bytes } from "../../../support/bytes.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { readArguments } from "./flags.ts";
import { readOperand } from "./operands.ts";

export function cat(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "v", ["show-nonprinting"]);
  let code = 0;
  for (const path of operands.length > 0 ? operands : ["-"]) {
    const text = readOperand(call, path);
    if (text === undefined) code = 1;
    else call.stdout.write(flags.size > 0 ? text.replace(/[^\t\n -~]/g, visible) : text);
  }
  return code;
}

function visible(byte: Bytes): Bytes {
  const code = byte.charCodeAt(0);
  const low = code & 0x7F;
  const shown = low < 32 || low === 127
    ? `^${String.fromCharCode(low ^ 64)}`
    : String.fromCharCode(low);
  return code === low ? shown : `M-${shown}`;
}
