import type { Bytes } from "../../../support/bytes.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { Declined, readArguments } from "./flags.ts";
import { linesOf, readOperand } from "./operands.ts";
import { requireBytewise } from "./posix_regex.ts";
import { type Address, parseSed, type SedCommand, type Substitute } from "./sed_script.ts";

export function sed(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "nEre:");
  const scripts = flags.get("e") ?? operands.splice(0, 1);
  if (scripts.length === 0 || operands.length > 1) throw new Declined("with other than one input");
  requireBytewise(scripts.join(), call.env);
  const commands = parseSed(
    scripts.join("\n"),
    flags.has("E") || flags.has("r") ? "extended" : "basic",
  );
  const text = readOperand(call, operands[0] ?? "-");
  if (text === undefined) return 2;
  requireBytewise(text, call.env);
  const lines = linesOf(text);
  const inRange = new Set<SedCommand>();
  let owed = "";
  lines.forEach((line, index) => {
    const isLast = index === lines.length - 1;
    // A last line without a line feed gets one only if more output follows it.
    const ending = isLast && !text.endsWith("\n") ? "" : "\n";
    const print = (): void => {
      call.stdout.write(owed + line + ending);
      owed = ending ? "" : "\n";
    };
    for (const command of commands) {
      if (selects(command, { line, number: index + 1, isLast }, inRange) === command.negated) {
        continue;
      }
      const { action } = command;
      if (action === "d") return;
      const changed = action === "p" ? line : substitute(action, line);
      if (changed === undefined) continue;
      line = changed;
      if (action === "p" || action.prints) print();
    }
    if (!flags.has("n")) print();
  });
  return 0;
}

interface Place {
  readonly line: Bytes;
  readonly number: number;
  readonly isLast: boolean;
}

/** @param inRange The commands whose range has begun and not yet ended. */
function selects(command: SedCommand, place: Place, inRange: Set<SedCommand>): boolean {
  const { from, to } = command;
  if (from === undefined) return true;
  if (to === undefined) return isAt(from, place);
  if (inRange.has(command)) {
    if (typeof to === "number" ? place.number >= to : isAt(to, place)) inRange.delete(command);
    return typeof to !== "number" || place.number <= to;
  }
  if (typeof from === "number" && typeof to === "number") {
    return place.number >= from && place.number <= Math.max(from, to);
  }
  if (!isAt(from, place)) return false;
  if (typeof to !== "number" || place.number < to) inRange.add(command);
  return true;
}

function isAt(address: Address, { line, number, isLast }: Place): boolean {
  if (typeof address === "object") return address.search(line) !== undefined;
  return address === "$" ? isLast : address === number;
}

/** The changed line, or undefined if the regex is not found. */
function substitute({ regex, replacement, global }: Substitute, line: Bytes): Bytes | undefined {
  let result: Bytes | undefined;
  let copied = 0;
  for (let from = 0; from <= line.length;) {
    const match = regex.search(line, from);
    if (!match) break;
    const { start, end } = match[0];
    from = end > start ? end : end + 1;
    // An empty match right after another match does not count.
    if (result !== undefined && end === copied) continue;
    result = (result ?? "") + line.slice(copied, start);
    for (const part of replacement) {
      result += typeof part === "string"
        ? part
        : line.slice(match[part]?.start ?? 0, match[part]?.end ?? 0);
    }
    copied = end;
    if (!global) break;
  }
  return result === undefined ? undefined : result + line.slice(copied);
}
