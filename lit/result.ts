// What a test comes to. Plain data, so that it crosses from a worker to any reporter. The code is
// lit's verdict; the cause says why, and is kept where the code hides it, as XFAIL does.

import { type Bytes, fromText } from "../support/bytes.ts";
import type { Note } from "../support/tool.ts";
import type { LineResult } from "./shell/types.ts";

/** lit's verdicts. */
export type ResultCode =
  | "EXCLUDED"
  | "SKIPPED"
  | "UNSUPPORTED"
  | "PASS"
  | "FLAKYPASS"
  | "XFAIL"
  | "UNRESOLVED"
  | "TIMEOUT"
  | "FAIL"
  | "XPASS";

/** Why a test did not simply pass. */
export interface Cause {
  /**
   * "wrong-output" is an exit code. "wrong-test" is one in an upstream test that demands wrong code.
   * "invalid" is a test or config that could not be read.
   */
  readonly kind:
    | "wrong-output"
    | "wrong-test"
    | "not-implemented"
    | "crash"
    | "missing-tool"
    | "timeout"
    | "skipped"
    | "invalid";
  /** What reports group by: the gap ("pass licm"), the missing program, the reason for a skip. */
  readonly detail: Bytes;
}

/** A RUN line, as it ran. */
export interface CommandResult extends LineResult {
  /** Its line in the test file. */
  readonly line: number;
  /** Its text, with every substitution made. */
  readonly text: Bytes;
}

/** One call of FileCheck on a test's own checks. */
export interface CheckedInput {
  readonly args: readonly Bytes[];
  readonly input: Bytes;
}

/** Stands in for a program's path when the tool is lowlit's own. */
export const BUNDLED = "bundled";

/** What running one test gave. */
export interface TestResult {
  /** lit's verdict. */
  readonly code: ResultCode;
  /** Absent when every RUN line succeeded. */
  readonly cause?: Cause;
  /** How long the test took. */
  readonly seconds: number;
  /** The RUN lines of each attempt. Those of a PASS are kept only on request. */
  readonly attempts: readonly (readonly CommandResult[])[];
  /** How many attempts the test was allowed, if more than one. */
  readonly allowedAttempts?: number;
  /** Under `triesEveryLine`: how many RUN lines succeeded in the last attempt. */
  readonly runLines?: { readonly passed: number; readonly total: number };
  /** What the tools noted in the last attempt, and lit's own hints. */
  readonly notes: readonly Note[];
  /** What ran for each tool: "bundled", or the path of a program or of the config that defines it. */
  readonly tools?: Readonly<Record<string, string>>;
  /** With `acceptsOwnChecks`: what the test's own checks would have been matched against. */
  readonly checkedInputs?: readonly CheckedInput[];
  /** Where the commands ran and where `%t` is, if the test used it. */
  readonly directories?: { readonly working: Bytes; readonly scratch?: Bytes };
}

/** Whether a verdict fails the run. */
export function isFailure(code: ResultCode): boolean {
  return code === "FAIL" || code === "XPASS" || code === "UNRESOLVED" || code === "TIMEOUT";
}

/** The result of a test that ran no command, or whose commands were lost with its worker. */
export function bareResult(code: ResultCode, kind: Cause["kind"], detail: Bytes): TestResult {
  return { code, cause: { kind, detail }, seconds: 0, attempts: [], notes: [] };
}

/** A cause in one line. */
export function describeCause({ kind, detail }: Cause): Bytes {
  if (kind === "not-implemented") return `not implemented: ${detail}`;
  if (kind === "wrong-test") return `expected failure of upstream's: ${detail}`;
  return kind === "missing-tool" ? `missing tool: ${detail}` : detail;
}

/** One line for each tool, such as "opt: bundled". */
export function describeTools(tools: TestResult["tools"] = {}): Bytes[] {
  return Object.entries(tools).map(([name, program]) => fromText(`${name}: ${program}`));
}
