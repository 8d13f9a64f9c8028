// What is printed while tests run: a line a test, in the form that lit's manual promises to log
// scrapers, and on a terminal a progress bar below them.

import { type Bytes, fromText } from "../../support/bytes.ts";
import { isFailure, type ResultCode, type TestResult } from "../result.ts";
import type { Test } from "../run/found.ts";
import { RULE } from "./summary.ts";
import { renderTranscript } from "./transcript.ts";

/** Which tests something is printed for. */
export type Level = "off" | "failed" | "failed-or-flaky" | "all";

export interface LiveOptions {
  readonly lines: Level;
  readonly transcripts: Level;
  /** The least time between redraws of the bar. Absent for no bar. */
  readonly barSeconds?: number;
  readonly hasColour: boolean;
  readonly nameOf: (test: Test) => string;
  readonly write: (text: Bytes) => void;
}

const CLEAR_LINE = "\r\x1B[K";

export class LiveReport {
  readonly #start = performance.now();
  readonly #toldCauses = new Set<Bytes>();
  #done = 0;
  #failures = 0;
  #drawnAt = 0;

  constructor(readonly total: number, readonly options: LiveOptions) {
    this.#print("", true);
  }

  add(test: Test, result: TestResult): void {
    const { code, attempts, allowedAttempts } = result;
    const { lines, transcripts, nameOf } = this.options;
    this.#done++;
    if (isFailure(code)) this.#failures++;
    const showsTranscript = covers(transcripts, code);
    if (!showsTranscript && !covers(lines, code)) return this.#print("", false);
    const name = fromText(nameOf(test));
    const tries = attempts.length > 1 ? `, ${attempts.length} of ${allowedAttempts} attempts` : "";
    let text = `${this.#painted(code)}: ${name} (${this.#done} of ${this.total}${tries})\n`;
    if (showsTranscript && !this.#isRepeat(result)) {
      const heading = `${RULE} TEST '${name}' ${isFailure(code) ? "FAILED" : "RESULTS"} ${RULE}`;
      text += `${heading}\n${renderTranscript(result)}${RULE}\n`;
    }
    this.#print(text, true);
  }

  /** Takes the bar away. */
  finish(): void {
    if (this.options.barSeconds !== undefined) this.options.write(CLEAR_LINE);
  }

  /** A missing tool or a faulty config is shown for the first test that it stops. */
  #isRepeat({ code, cause }: TestResult): boolean {
    if (!cause || cause.kind !== "missing-tool" && code !== "UNRESOLVED") return false;
    return this.#toldCauses.size === this.#toldCauses.add(cause.detail).size;
  }

  #painted(code: ResultCode): Bytes {
    return this.#paint(code, isFailure(code) ? 31 : code === "PASS" ? 32 : 33);
  }

  #paint(text: Bytes, colour: number): Bytes {
    return this.options.hasColour ? `\x1B[${colour}m${text}\x1B[0m` : text;
  }

  #print(text: Bytes, mustDraw: boolean): void {
    const { barSeconds, write } = this.options;
    if (barSeconds === undefined) return text === "" ? undefined : write(text);
    if (!mustDraw && performance.now() - this.#drawnAt < barSeconds * 1000) return;
    this.#drawnAt = performance.now();
    write(CLEAR_LINE + text + this.#bar());
  }

  #bar(): Bytes {
    const share = this.#done / (this.total || 1);
    const left = (performance.now() - this.#start) / 1000 * (1 / share - 1);
    const status = ` ${this.#done}/${this.total}` +
      (this.#failures > 0 ? `, ${this.#failures} failed` : "") +
      (left >= 1 && left < Infinity ? `, ${Math.round(left)} s left` : "");
    const columns = Deno.consoleSize().columns || 80;
    const width = Math.min(40, columns - status.length - 3);
    if (width < 1) return status.slice(1, columns);
    const filled = Math.floor(share * width);
    const bar = this.#paint("=".repeat(filled), this.#failures > 0 ? 31 : 32);
    return `[${bar}${" ".repeat(width - filled)}]${status}`;
  }
}

function covers(level: Level, code: ResultCode): boolean {
  if (level === "all" || level === "off") return level === "all";
  return isFailure(code) || level === "failed-or-flaky" && code === "FLAKYPASS";
}
