// Where a command's words go, and what it says of a reader that leaves or a file that fails.

import { type Bytes, fromText, toText } from "../support/bytes.ts";
import { errorReason, replaceFile, writeAll } from "../support/files.ts";
import type { ConfigOptions } from "./config/settings.ts";
import { UsageError } from "./usage_error.ts";

/** Writes to standard output. A closed pipe throws `Deno.errors.BrokenPipe`, which ends the run. */
export function print(text: Bytes): void {
  try {
    writeAll(Deno.stdout, text);
  } catch (error) {
    throw error instanceof Deno.errors.BrokenPipe ? error : cannotWrite("standard output", error);
  }
}

/** Replaces a file with text, whole or not at all. */
export function saveText(path: string, text: string): void {
  try {
    replaceFile(path, fromText(text));
  } catch (error) {
    throw cannotWrite(`"${path}"`, error);
  }
}

export function cannotRead(path: string, error: unknown): UsageError {
  return new UsageError(`cannot read "${path}": ${toText(errorReason(error))}`);
}

export function cannotWrite(target: string, error: unknown): UsageError {
  return new UsageError(`cannot write ${target}: ${toText(errorReason(error))}`);
}

/** Prints each diagnostic of at least the given severity once, on standard error. */
export function diagnosticPrinter(least = "note"): NonNullable<ConfigOptions["onDiagnostic"]> {
  const ranks = ["note", "warning", "error"];
  const told = new Set<string>();
  return (severity, message) => {
    if (ranks.indexOf(severity) < ranks.indexOf(least) || told.has(message)) return;
    told.add(message);
    console.error("%s", `lowlit: ${severity}: ${message}`);
  };
}
