// The one contract of FileCheck, opt, grep and a user's own tool. A tool gets everything through
// its call and keeps no state, so thousands run in one process without affecting each other.

import { type Bytes, fromText } from "./bytes.ts";
import { NotImplemented } from "./errors.ts";
import type { Files } from "./files.ts";

/**
 * Where a tool writes. Under `2>&1` both of a tool's sinks are the same object.
 *
 * @example
 * ```ts
 * import type { Sink } from "@lowlit/lowlit";
 *
 * const printLine = (sink: Sink, line: string) => sink.write(`${line}\n`);
 * ```
 */
export interface Sink {
  /** Appends bytes. */
  write(bytes: Bytes): void;
  /** Whether a person reads this on a terminal, so that colour and hints are welcome. */
  readonly isTerminal?: boolean;
}

/**
 * Environment variables.
 *
 * @example
 * ```ts
 * import type { Environment } from "@lowlit/lowlit";
 *
 * const isVerbose = (env: Environment) => env.VERBOSE !== undefined;
 * ```
 */
export type Environment = Readonly<Record<Bytes, Bytes | undefined>>;

/**
 * What a tool tells the test report. Notes never change its output or its exit code.
 *
 * @example
 * ```ts
 * import type { Note } from "@lowlit/lowlit";
 *
 * const hint: Note = { kind: "hint", text: "the input is empty" };
 * ```
 */
export type Note =
  /** A likely cause of a failure. */
  | { kind: "hint"; text: Bytes }
  /** Something that the run exercised; conformance reports total by these. */
  | { kind: "uses"; category: "pass" | "op"; name: string }
  /** The LLVM release that the tool behaved as, and whether it had to guess. */
  | { kind: "release"; name: string; guessed: boolean }
  /** A failed check: its file, the lines (from 1) of the failed directives, the annotated input. */
  | { kind: "mismatch"; checkFile: Bytes; lines: number[]; annotatedInput: Bytes }
  /** Whether a function, or a whole output, computes after `opt` or `llc` what it did before. */
  | { kind: "compared"; subject: Bytes; verdict: "same" | "different" | "unknown"; detail: Bytes }
  /** A failed comparison of two buffers: each element as it is printed, and the indexes that fail. */
  | { kind: "values"; label: Bytes; expected: Bytes[]; actual: Bytes[]; differing: number[] };

/**
 * How a tool ended. Plain `not` inverts only an exit code.
 *
 * @example
 * ```ts
 * import type { Outcome } from "@lowlit/lowlit";
 *
 * const succeeded = (outcome: Outcome) => outcome.kind === "exit" && outcome.code === 0;
 * ```
 */
export type Outcome =
  | { kind: "exit"; code: number }
  | { kind: "crash"; message: Bytes }
  | { kind: "not-implemented"; what: Bytes; message: Bytes };

/**
 * What differs from the caller when one tool runs another.
 *
 * @example
 * ```ts
 * import type { RunOptions } from "@lowlit/lowlit";
 *
 * const quietly: RunOptions = { stderr: { write() {} } };
 * ```
 */
export type RunOptions = Partial<Pick<ToolCall, "env" | "stdin" | "stdout" | "stderr">>;

/**
 * Everything that a tool may touch. All strings, paths too, are byte strings.
 *
 * @example
 * ```ts
 * import type { ToolCall } from "@lowlit/lowlit";
 *
 * const inputOf = ({ args, files, stdin }: ToolCall) => args[0] ? files.read(args[0]) : stdin();
 * ```
 */
export interface ToolCall {
  /** The name that the tool was called by. */
  readonly name: Bytes;
  /** The arguments after the name. */
  readonly args: readonly Bytes[];
  /** The environment variables. */
  readonly env: Environment;
  /** The file system, seen from the working directory. */
  readonly files: Files;
  /** Reads what is left of the standard input. */
  readonly stdin: () => Bytes;
  /** The standard output. */
  readonly stdout: Sink;
  /** The standard error. */
  readonly stderr: Sink;
  /** Passes a note to the test report. */
  readonly note: (note: Note) => void;
  /** Runs another tool or program to its end. */
  readonly run: (argv: readonly Bytes[], options?: RunOptions) => Outcome;
}

/**
 * A synchronous tool. It returns its exit code; anything that it throws is a crash.
 *
 * @example
 * ```ts
 * import type { Tool } from "@lowlit/lowlit";
 *
 * const upper: Tool = ({ stdin, stdout }) => {
 *   stdout.write(stdin().replace(/[a-z]/g, (letter) => letter.toUpperCase()));
 *   return 0;
 * };
 * ```
 */
export type Tool = (call: ToolCall) => number;

/** Tools by name, each loaded on first use so that a command pays only for what it runs. */
export type ToolTable = Readonly<Record<string, () => Promise<Tool>>>;

/** The variable through which a test run tells the compiler tools which release to behave as. */
export const RELEASE_VARIABLE = "LOWLIT_LLVM";

/** Names a directory that a test run found in no LLVM checkout, so that tools need not look again. */
export const NO_CHECKOUT_VARIABLE = "LOWLIT_NO_CHECKOUT";

/** Runs a tool and says how it ended. An ending other than an exit is also told on its stderr. */
export function runTool(tool: Tool, call: ToolCall): Outcome {
  let outcome: Outcome;
  try {
    return { kind: "exit", code: tool(call) };
  } catch (error) {
    if (error instanceof NotImplemented) {
      const place = error.place === undefined ? "" : `${error.place}: `;
      outcome = { kind: "not-implemented", what: error.what, message: place + error.message };
    } else {
      const detail = call.env.LOWLIT_TRACE && error instanceof Error ? error.stack : error;
      outcome = { kind: "crash", message: `crashed: ${fromText(String(detail))}` };
    }
  }
  call.stderr.write(`${call.name}: ${outcome.message}\n`);
  return outcome;
}

/** Ends a wrapper such as `env` the way that the tool it ran ended. */
export function exitCodeOf(outcome: Outcome): number {
  if (outcome.kind === "exit") return outcome.code;
  if (outcome.kind === "not-implemented") throw new NotImplemented(outcome.what);
  throw new Error(outcome.message);
}
