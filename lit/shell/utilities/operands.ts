// What the utilities do with the files that they are given.

import type { Bytes } from "../../../support/bytes.ts";
import { errorReason, FileError } from "../../../support/files.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { readBytes } from "../../../support/tool_files.ts";

/** Reads a file, or the standard input for `-`. Gives undefined after saying why it cannot. */
export function readOperand(call: ToolCall, path: Bytes): Bytes | undefined {
  let contents: Bytes | undefined;
  attempt(call, path, () => contents = readBytes(call, path));
  return contents;
}

/** Does something to each path, going on past failures, and returns the exit code. */
export function forEachPath(
  call: ToolCall,
  paths: readonly Bytes[],
  action: (hostPath: string, path: Bytes) => void,
): number {
  const failed = paths.filter((path) =>
    !attempt(call, path, () => {
      // Resolved, the empty path would mean the working directory.
      if (path === "") throw new FileError(path, "No such file or directory");
      action(call.files.resolve(path), path);
    })
  );
  return failed.length > 0 ? 1 : 0;
}

function attempt(call: ToolCall, path: Bytes, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    // Only the file system's own refusal is an exit code, which `not` may invert.
    const isSystem = error instanceof Error && "code" in error;
    if (!isSystem && !(error instanceof FileError)) throw error;
    const reason = error instanceof FileError ? error.reason : errorReason(error);
    call.stderr.write(`${call.name}: ${path}: ${reason}\n`);
    return false;
  }
}

/** The lines of a text, without their line feeds. */
export function linesOf(text: Bytes): Bytes[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function countLineFeeds(text: Bytes): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
