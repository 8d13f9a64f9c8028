import type { Bytes } from "../../../support/bytes.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { Declined, readArguments } from "./flags.ts";
import { readOperand } from "./operands.ts";

const BYTES_PER_LINE = 16;

/** How each value of `-A` spells an offset. */
const OFFSETS: ReadonlyMap<Bytes, (offset: number) => string> = new Map([
  ["o", (offset) => offset.toString(8).padStart(7, "0")],
  ["d", (offset) => offset.toString(10).padStart(7, "0")],
  ["x", (offset) => offset.toString(16).padStart(6, "0")],
  ["n", (_: number) => ""],
]);

/** Shows bytes in hexadecimal, which is what `-t x1` asks for. */
export function od(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "vA:t:");
  const offsetText = OFFSETS.get(flags.get("A")?.at(-1) ?? "o");
  if (flags.get("t")?.join() !== "x1" || !offsetText) throw new Declined("with this format");
  if (operands.length > 1) throw new Declined("with several files");
  const bytes = readOperand(call, operands[0] ?? "-");
  if (bytes === undefined) return 1;
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_PER_LINE) {
    const row = bytes.slice(at, at + BYTES_PER_LINE);
    const repeats = at > 0 && !flags.has("v") && row === bytes.slice(at - BYTES_PER_LINE, at);
    const digits = Array.from(
      row,
      (byte) => ` ${byte.charCodeAt(0).toString(16).padStart(2, "0")}`,
    );
    if (!repeats) lines.push(offsetText(at) + digits.join(""));
    else if (lines.at(-1) !== "*") lines.push("*");
  }
  lines.push(offsetText(bytes.length));
  call.stdout.write(lines.map((line) => line && `${line}\n`).join(""));
  return 0;
}
