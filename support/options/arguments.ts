// An LLVM tool's arguments before they are parsed. Some reach it as text, from a response file or an
// environment variable.

import { type Bytes, isUtf16, withoutByteOrderMark } from "../bytes.ts";
import { LimitExceeded } from "../errors.ts";
import type { ToolCall } from "../tool.ts";
import { readIfPossible } from "../tool_files.ts";

const MAX_RESPONSE_FILES = 1000;

/** Splits text at white space. Either quote groups, and a backslash escapes, even in quotes. */
export function splitArguments(text: Bytes): Bytes[] {
  const words: Bytes[] = [];
  let word = "";
  let quote: Bytes | undefined;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === "\\" && at + 1 < text.length) word += text[++at];
    else if (char === quote) quote = undefined;
    else if (quote) word += char;
    else if (char === '"' || char === "'") quote = char;
    else if (!" \t\r\n".includes(char)) word += char;
    else {
      words.push(word);
      word = "";
    }
  }
  return [...words, word].filter((one) => one !== "");
}

/**
 * Replaces each `@FILE` that can be read by the arguments in it. Returns undefined, after
 * complaining, if a file includes itself or is in UTF-16.
 */
export function expandResponseFiles(
  args: readonly Bytes[],
  { files, stderr }: ToolCall,
): readonly Bytes[] | undefined {
  if (!args.some((arg) => arg[0] === "@")) return args;
  const expanded: Bytes[] = [];
  let fileCount = 0;
  const expand = (arg: Bytes, open: readonly Bytes[]): boolean => {
    if (open.includes(arg)) {
      stderr.write(`recursive expansion of: '${arg.slice(1)}'\n`);
      return false;
    }
    const text = arg[0] === "@" ? readIfPossible(files, arg.slice(1)) : undefined;
    if (text === undefined) return expanded.push(arg) > 0;
    if (isUtf16(text)) {
      stderr.write(`'${arg.slice(1)}' is in UTF-16: save it as UTF-8\n`);
      return false;
    }
    if (++fileCount > MAX_RESPONSE_FILES) {
      throw new LimitExceeded(`over ${MAX_RESPONSE_FILES} response files`);
    }
    return splitArguments(withoutByteOrderMark(text)).every((inner) =>
      expand(inner, [...open, arg])
    );
  };
  return args.every((arg) => expand(arg, [])) ? expanded : undefined;
}
