// The files that a tool's command line names, where `-` is the standard input or output.

import type { Bytes } from "./bytes.ts";
import { FileError, type Files } from "./files.ts";
import type { OptionTable } from "./options/table.ts";
import { Source } from "./source.ts";
import type { ToolCall } from "./tool.ts";

export const OUTPUT_OPTION: OptionTable = {
  "o": { value: "filename", help: "Write to this file; - is the standard output" },
};

/** What messages call an input. */
export function inputName(path: Bytes): Bytes {
  return path === "-" ? "<stdin>" : path;
}

export function readBytes(call: ToolCall, path: Bytes): Bytes {
  return path === "-" ? call.stdin() : call.files.read(path);
}

export function readSource(call: ToolCall, path: Bytes): Source {
  return new Source(inputName(path), readBytes(call, path));
}

export function writeOutput(call: ToolCall, path: Bytes, contents: Bytes): void {
  if (path === "-") call.stdout.write(contents);
  else call.files.write(path, contents);
}

/** For a word that may or may not name a file. */
export function readIfPossible(files: Files, path: Bytes): Bytes | undefined {
  try {
    return files.read(path);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
