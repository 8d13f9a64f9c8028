// diff as lit has it built in: the context format unless asked otherwise, and exit code 1 for
// trouble as well as for a difference.

import { isUtf8 } from "node:buffer";
import { type Bytes, fromText, toArray } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";
import { statIfPresent } from "../../../support/files.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { compilePythonRegex } from "../../script/python_regex.ts";
import { entriesOf } from "../../../support/directories.ts";
import { contextDiff, unifiedDiff } from "./diff_formats.ts";
import { type Arguments, Declined, readArguments } from "./flags.ts";
import { readOperand } from "./operands.ts";

type Flags = Arguments["flags"];

export function diff(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "wburU:I:", ["strip-trailing-cr"]);
  if (operands.length !== 2) throw new Declined("without exactly two files");
  if (flags.get("U")?.some((lines) => !/^\d+$/.test(lines))) throw new Declined("with that -U");
  const ignored = (flags.get("I") ?? []).slice(-1).map((pattern) => {
    try {
      return compilePythonRegex(`^(?:${pattern})`);
    } catch (error) {
      throw error instanceof InputError ? new Declined(`-I '${pattern}'`) : error;
    }
  });
  return areSame(call, operands[0], operands[1], flags, ignored) ? 0 : 1;
}

/** Compares two files or trees, and prints how they differ. */
function areSame(
  call: ToolCall,
  left: Bytes,
  right: Bytes,
  flags: Flags,
  ignored: RegExp[],
): boolean {
  const paths = [left, right].map(call.files.resolve);
  if (flags.has("r") && paths.every((path) => statIfPresent(path)?.isDirectory)) {
    const [leftNames, rightNames] = paths.map((path) => new Set(entriesOf(path).map(fromText)));
    return [...leftNames.union(rightNames)].sort().filter((name) => {
      if (leftNames.has(name) && rightNames.has(name)) {
        return !areSame(call, `${left}/${name}`, `${right}/${name}`, flags, ignored);
      }
      call.stdout.write(`Only in ${leftNames.has(name) ? left : right}: ${name}\n`);
      return true;
    }).length === 0;
  }
  const before = readOperand(call, left);
  const after = right === left ? before : readOperand(call, right);
  if (before === undefined || after === undefined) return false;
  if (before === after) return true;
  // As in lit, the flags that ignore differences apply only to text.
  const areText = [before, after].every((text) => isUtf8(toArray(text)));
  const [oldLines, newLines] = [before, after].map((text) =>
    areText
      ? comparableLines(text, flags).filter((line) => !ignored.some((regex) => regex.test(line)))
      : comparableLines(text, new Map())
  );
  if (oldLines.join("") === newLines.join("")) return true;
  const render = flags.has("u") || flags.has("U") ? unifiedDiff : contextDiff;
  const [oldName, newName] = [left, right].map((path) =>
    path === "-" ? path : fromText(call.files.resolve(path))
  );
  const context = Number(flags.get("U")?.at(-1) ?? 3);
  call.stdout.write(render({ oldName, newName, oldLines, newLines, context }));
  return false;
}

/** The lines with their line feeds, without what the flags say to ignore. */
function comparableLines(text: Bytes, flags: Flags): Bytes[] {
  if (flags.has("strip-trailing-cr")) text = text.replaceAll("\r\n", "\n");
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  if (!flags.has("w") && !flags.has("b")) return lines;
  const gap = flags.has("w") ? "" : " ";
  return lines.map((line) => `${line.split(/[ \t-\r]+/).filter(Boolean).join(gap)}\n`);
}
