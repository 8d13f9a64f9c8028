// FileCheck as a library: ordinary strings in, plain data out.

import { type Bytes, fromText, toText } from "../support/bytes.ts";
import { renderDiagnostic } from "../support/diagnostic.ts";
import { validateSettings } from "./read/check_file.ts";
import { type Fault, InvalidChecks } from "./faults.ts";
import { NEWEST_DIALECT } from "./dialect.ts";
import { DEFAULT_DUMP } from "./report/dump.ts";
import { diagnose, renderFault } from "./report/messages.ts";
import { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/**
 * Each option is the command's flag of the same name.
 *
 * @example
 * ```ts
 * import { assertFileCheck, type FileCheckOptions } from "@lowlit/lowlit";
 *
 * const options: FileCheckOptions = { checkPrefixes: ["WIDE"], defines: { BITS: "64" } };
 * assertFileCheck("add i64", "WIDE: add i[[BITS]]", options);
 * ```
 */
export interface FileCheckOptions {
  /** The prefixes of the directives to run. The default is `CHECK`. */
  readonly checkPrefixes?: readonly string[];
  /** The prefixes that hide the rest of a line. The default is `COM` and `RUN`. */
  readonly commentPrefixes?: readonly string[];
  /** Patterns that must not occur between matches. */
  readonly implicitCheckNot?: readonly string[];
  /** Variables, as with `-D`: `{ NAME: "main", "#COUNT": "4" }`. */
  readonly defines?: Readonly<Record<string, string>>;
  /** Accepts an empty input. */
  readonly allowEmpty?: boolean;
  /** Accepts check prefixes that no directive uses. */
  readonly allowUnusedPrefixes?: boolean;
  /** Forgets variables not named `$...` at each `CHECK-LABEL`. */
  readonly enableVarScope?: boolean;
  /** Matches ASCII letters of either case. */
  readonly ignoreCase?: boolean;
  /** Makes every positive match cover a whole line. */
  readonly matchFullLines?: boolean;
  /** Tells runs of spaces and tabs apart. */
  readonly strictWhitespace?: boolean;
}

/**
 * One thing that went wrong. Lines count from 1.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fileCheck, type FileCheckError } from "@lowlit/lowlit";
 *
 * const [error]: readonly FileCheckError[] = fileCheck("CHECK: ret", "br").errors;
 * assert.equal(error.message, "CHECK: expected string not found in input");
 * ```
 */
export interface FileCheckError {
  /** LLVM's words, such as "CHECK: expected string not found in input". */
  readonly message: string;
  /** The line of the directive, unless the error is in an option or the text as a whole. */
  readonly checkLine?: number;
  /** The line of the input at which the bad match, or the failed search, starts. */
  readonly inputLine?: number;
}

/**
 * What {@link fileCheck} found.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fileCheck, type FileCheckResult } from "@lowlit/lowlit";
 *
 * const result: FileCheckResult = fileCheck("CHECK: {{(}}", "text");
 * assert.equal(result.verdict, "invalid");
 * ```
 */
export interface FileCheckResult {
  /** "invalid" means that the checks could not be run: the command's exit code 2. */
  readonly verdict: "pass" | "fail" | "invalid";
  /** Empty if the verdict is "pass". */
  readonly errors: readonly FileCheckError[];
  /** Likely mistakes, which a pass can have too. */
  readonly hints: readonly string[];
  /** The errors as the command prints them, then the annotated input. */
  readonly report: string;
}

/**
 * Checks an input against FileCheck directives. It throws only past one of the stated limits.
 *
 * @example
 * ```ts
 * import { equal } from "node:assert/strict";
 *
 * const result = fileCheck("CHECK: [[R:r[0-9]]] = load\nCHECK: use [[R]]", "r1 = load\nuse r2");
 * equal(result.verdict, "fail");
 * equal(result.errors[0].checkLine, 2);
 * ```
 */
export function fileCheck(
  checks: string,
  input: string,
  options: FileCheckOptions = {},
): FileCheckResult {
  const session = new Session(settingsOf(options), "<checks>", fromText(checks));
  const lineOf = (place: Fault["place"]): number | undefined =>
    place?.source === session.checkSource ? place.source.position(place.offset).line : undefined;
  try {
    validateSettings(session.settings);
    session.readChecks();
    if (session.toleratedFaults.length > 0) throw new InvalidChecks(session.toleratedFaults);
    if (input === "" && !options.allowEmpty) {
      throw new InvalidChecks([{ message: "the input is empty" }]);
    }
  } catch (error) {
    if (!(error instanceof InvalidChecks)) throw error;
    const errors = error.faults.map(({ message, place }) => {
      return { message: toText(message), checkLine: lineOf(place) };
    });
    const report = toText(error.faults.map((fault) => renderFault(fault, false)).join(""));
    return { verdict: "invalid", errors, hints: session.hints().map(toText), report };
  }

  const verdict = session.verify("<input>", fromText(input));
  const hints = session.hints(verdict).map(toText);
  if (verdict.failures.length === 0) return { verdict: "pass", errors: [], hints, report: "" };
  const errors: FileCheckError[] = [];
  let report: Bytes = "";
  for (const failure of verdict.failures) {
    const inputLine = verdict.input.position(failure.span.start).line;
    const diagnostics = diagnose(failure, verdict.input);
    for (const one of diagnostics.filter(({ severity }) => severity === "error")) {
      errors.push({ message: toText(one.message), checkLine: lineOf(one), inputLine });
    }
    report += diagnostics.map((one) => renderDiagnostic(one)).join("");
  }
  report += `\nInput was:\n${verdict.dump(DEFAULT_DUMP)}`;
  return { verdict: "fail", errors, hints, report: toText(report) };
}

/**
 * Throws an error that holds the report and the hints, unless the input passes. As with other
 * assertions, the actual value comes first.
 *
 * @example
 * ```ts
 * assertFileCheck("define @main\n  ret 0\n", `
 *   CHECK-LABEL: @main
 *   CHECK-NEXT: ret {{[0-9]+}}
 * `);
 * ```
 */
export function assertFileCheck(input: string, checks: string, options?: FileCheckOptions): void {
  const { verdict, hints, report } = fileCheck(checks, input, options);
  if (verdict === "pass") return;
  const headline = verdict === "fail" ? "The input fails its checks" : "The checks cannot be run";
  const error = new Error(
    `${headline}:\n${report}${hints.map((hint) => `hint: ${hint}\n`).join("")}`,
  );
  error.name = "AssertionError";
  throw error;
}

function settingsOf(options: FileCheckOptions): Settings {
  return {
    checkPrefixes: options.checkPrefixes?.map(fromText) ?? [],
    commentPrefixes: options.commentPrefixes?.map(fromText) ?? [],
    implicitCheckNot: options.implicitCheckNot?.map(fromText) ?? [],
    defines: Object.entries(options.defines ?? {}).map((define) => fromText(define.join("="))),
    allowUnusedPrefixes: options.allowUnusedPrefixes ?? false,
    allowDagOverlap: false,
    enableVarScope: options.enableVarScope ?? false,
    ignoreCase: options.ignoreCase ?? false,
    matchFullLines: options.matchFullLines ?? false,
    strictWhitespace: options.strictWhitespace ?? false,
    verbosity: 0,
    dialect: NEWEST_DIALECT,
  };
}
