// One run of FileCheck, without any input or output: what the command and the library share.

import type { Bytes } from "../support/bytes.ts";
import { Source } from "../support/source.ts";
import { type CheckFile, readCheckFile } from "./read/check_file.ts";
import { type CheckText, checkTextOf } from "./read/check_text.ts";
import type { Fault } from "./faults.ts";
import { type Finding, isFailure } from "./match/findings.ts";
import type { Scope } from "./read/pattern_parser.ts";
import { annotate } from "./report/annotations.ts";
import { dumpInput, type DumpOptions } from "./report/dump.ts";
import { encodingHints, finalColonHints } from "./report/hints.ts";
import { nearestLineHints } from "./report/nearest_line.ts";
import type { Settings } from "./settings.ts";
import { Variables } from "./pattern/variables.ts";
import { runChecks } from "./match/matcher.ts";
import { normalizeWhitespace } from "./whitespace.ts";

/** More would bury the failure. */
const MAX_HINTS_OF_A_KIND = 5;

export interface Verdict {
  /** With its whitespace normalized, as the findings' offsets need. */
  readonly input: Source;
  readonly findings: readonly Finding[];
  readonly failures: readonly Finding[];
  /** The input's lines with the findings marked. */
  readonly dump: (options: DumpOptions) => Bytes;
}

export class Session {
  readonly checkSource: Source;
  readonly #text: CheckText;
  readonly #scope: Scope;
  #checkFile: CheckFile | undefined;

  /** The settings must have passed `validateSettings`. */
  constructor(readonly settings: Settings, checkName: Bytes, checkText: Bytes) {
    this.#text = checkTextOf(checkName, checkText, settings.strictWhitespace);
    this.checkSource = this.#text.source;
    this.#scope = { settings, variables: new Variables(), hints: [], tolerated: [] };
  }

  /** Faults in `--implicit-check-not` patterns, which do not end the run. */
  get toleratedFaults(): readonly Fault[] {
    return this.#scope.tolerated;
  }

  /** Parses the checks, or throws `InvalidChecks`. */
  readChecks(): CheckFile {
    return this.#checkFile ??= readCheckFile(this.#text, this.#scope);
  }

  verify(inputName: Bytes, inputText: Bytes | Uint8Array): Verdict {
    const { checks, implicit } = this.readChecks();
    const input = new Source(
      inputName,
      normalizeWhitespace(inputText, this.settings.strictWhitespace),
    );
    const findings = runChecks(checks, input.text, this.#scope.variables, this.settings);
    const { dialect } = this.settings;
    const dump = (options: DumpOptions): Bytes =>
      dumpInput(input.text, annotate(findings, input, implicit, dialect), options, dialect);
    return { input, findings, failures: findings.filter(isFailure), dump };
  }

  /** The hints for a verdict or, without one, for checks that were rejected. */
  hints(verdict?: Verdict): Bytes[] {
    const { dialect } = this.settings;
    const hints = this.#scope.hints.slice(0, MAX_HINTS_OF_A_KIND);
    if (verdict?.failures.length === 0) return hints;
    hints.push(...encodingHints(this.checkSource));
    if (verdict === undefined) {
      return dialect.readsFinalDirective ? hints : hints.concat(finalColonHints(this.checkSource));
    }
    const { failures, input } = verdict;
    return hints.concat(
      encodingHints(input),
      failures.slice(0, MAX_HINTS_OF_A_KIND)
        .flatMap((failure) => nearestLineHints(failure, input, this.settings.ignoreCase)),
    );
  }
}
