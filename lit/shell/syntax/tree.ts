// A shell line as data.

import type { Bytes } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";

/** A line that is malformed, or that uses syntax which lit's shell lacks. */
export class ShellSyntaxError extends InputError {}

/** One word, with its quotes removed. */
export interface Word {
  readonly text: Bytes;
  /** For a word with an unquoted `*` or `?`: the word with its quoted bytes backslash-escaped. */
  readonly glob?: Bytes;
}

/** Points descriptor 0, 1 or 2 at a file, or at whatever another one points at by then. */
export type Redirection =
  | { readonly kind: "read" | "write" | "append"; readonly descriptor: number; readonly path: Word }
  | { readonly kind: "copy"; readonly descriptor: number; readonly source: number };

export interface SimpleCommand {
  readonly words: Word[];
  readonly redirections: Redirection[];
}

export interface Pipeline {
  /** The operator before it. The first pipeline of a line has ";". */
  readonly after: ";" | "&&" | "||";
  readonly commands: SimpleCommand[];
}

/** The refusal of something that bash has and lit's shell lacks. */
export function unsupported(what: Bytes): ShellSyntaxError {
  return new ShellSyntaxError(`${what} are not supported by lit's shell; use sh -c '...'`);
}
