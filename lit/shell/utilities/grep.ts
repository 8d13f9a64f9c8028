import type { Bytes } from "../../../support/bytes.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { type Arguments, Declined, readArguments } from "./flags.ts";
import { linesOf, readOperand } from "./operands.ts";
import { compilePosix, requireBytewise } from "./posix_regex.ts";

export function grep(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "vEFqicnxahe:");
  const patterns = flags.get("e") ?? operands.splice(0, 1);
  if (patterns.length === 0) throw new Declined("without a pattern");
  requireBytewise(patterns.join(), call.env);
  const selects = selector(patterns.flatMap((pattern) => pattern.split("\n")), flags);
  const paths = operands.length > 0 ? operands : ["-"];
  // Nothing is written until every input has proved to be one that we take.
  let errors = "";
  const reading = { ...call, stderr: { write: (bytes: Bytes) => errors += bytes } };
  const texts = paths.map((path) => readOperand(reading, path));
  for (const text of texts) {
    requireBytewise(text ?? "", call.env);
    if (text?.includes("\0") && !flags.has("a")) throw new Declined("on a binary file");
  }
  call.stderr.write(errors);
  let found = false;
  texts.forEach((text, index) => {
    if (text === undefined) return;
    const name = paths[index] === "-" ? "(standard input)" : paths[index];
    const prefix = paths.length > 1 && !flags.has("h") ? `${name}:` : "";
    let count = 0;
    linesOf(text).forEach((line, index) => {
      if (!selects(line)) return;
      count++;
      if (flags.has("q") || flags.has("c")) return;
      call.stdout.write(`${prefix}${flags.has("n") ? `${index + 1}:` : ""}${line}\n`);
    });
    if (flags.has("c") && !flags.has("q")) call.stdout.write(`${prefix}${count}\n`);
    found ||= count > 0;
  });
  if (errors !== "" && !(found && flags.has("q"))) return 2;
  return found ? 0 : 1;
}

function selector(patterns: readonly Bytes[], flags: Arguments["flags"]): (line: Bytes) => boolean {
  if (flags.has("E") && flags.has("F")) throw new Declined("with both -E and -F");
  const syntax = flags.has("F") ? "fixed" : flags.has("E") ? "extended" : "basic";
  const regexes = patterns.map((each) =>
    compilePosix(each, { syntax, ignoreCase: flags.has("i") })
  );
  const inverted = flags.has("v");
  const wholeLine = flags.has("x");
  return (line) =>
    inverted !== regexes.some((regex) => {
      const span = regex.search(line)?.[0];
      return span !== undefined && (!wholeLine || span.end - span.start === line.length);
    });
}
