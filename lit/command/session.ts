// One run of `lowlit lit` over tests that are already chosen: the live report, the reasons to stop
// early, the summary and the result files.

import { relative } from "node:path";
import type { Toolbox } from "../toolbox.ts";
import { type Flags, wholeNumber } from "../options/flags.ts";
import type { Interruption } from "../run/interruption.ts";
import { diagnosticPrinter, print } from "../output.ts";
import { type Level, LiveReport } from "../report/live.ts";
import { renderFixed, renderSummary, type SummaryOptions } from "../report/summary.ts";
import type { Row } from "../report/tally.ts";
import { renderTranscript } from "../report/transcript.ts";
import { runOptionsFrom, seconds, toolsFrom, variable } from "../options/request.ts";
import { resultFilesFrom, saveResultFiles } from "../report/result_files.ts";
import { isFailure, type TestResult } from "../result.ts";
import type { Test } from "../run/found.ts";
import type { History } from "../run/history.ts";
import { type RunOptions, runTests } from "../run/run_tests.ts";
import { runWithSecondChance } from "../run/second_chance.ts";

const SLOWEST_BY_DEFAULT = 20;
const BAR_SECONDS = 0.05;
/** In milliseconds. A longer one would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

export class Session {
  readonly #run: RunOptions;
  readonly #summary: SummaryOptions;
  readonly #maxFailures: number;
  readonly #maxSeconds: number | undefined;
  readonly #barSeconds: number | undefined;

  /** Reads every flag now, so that a faulty one is refused before any test runs. */
  constructor(
    readonly flags: Flags,
    readonly toolbox: Toolbox,
    readonly history: History,
  ) {
    this.#run = {
      ...runOptionsFrom(flags),
      reloadsTools: flags.has("watch"),
      keepOutput: flags.value("test-output") === "all",
    };
    this.#summary = summaryOptions(flags);
    this.#maxFailures = flags.count("max-failures", 1) ?? Infinity;
    this.#maxSeconds = seconds(flags, "max-time");
    const interval = seconds(flags, "min-output-interval") ?? BAR_SECONDS;
    const hasBar = flags.value("progress") !== "off" && Deno.stdout.isTerminal() &&
      variable("TERM") !== "dumb";
    this.#barSeconds = hasBar ? interval : undefined;
  }

  /** Runs `selected`, and reports the rest of `discovered` as excluded. Says whether any failed. */
  async run(
    discovered: readonly Test[],
    selected: readonly Test[],
    interruption: Interruption,
  ): Promise<boolean> {
    const start = performance.now();
    if (this.flags.value("diagnostic-level") !== "error") {
      const share = selected.length < discovered.length ? ` of ${discovered.length}` : "";
      const workers = Math.min(this.#run.workers!, selected.length);
      print(`-- Testing: ${selected.length}${share} tests, ${workers} workers --\n`);
    }
    const stop = new AbortController();
    const signal = AbortSignal.any([interruption.signal, stop.signal]);
    const timer = this.#maxSeconds &&
      setTimeout(
        () => stop.abort("reached --max-time"),
        Math.min(this.#maxSeconds * 1000, LONGEST_TIMER),
      );
    const options = { ...this.#run, ...interruption, signal };
    const done = await this.#collect(selected, options, stop).finally(() => clearTimeout(timer));
    const warn = diagnosticPrinter(this.flags.value("diagnostic-level"));
    if (signal.aborted) warn("warning", `${signal.reason}; the remaining tests were skipped`);
    for (const name of Object.keys(toolsFrom(this.flags.values("tool")))) {
      const hasRun = done.values().some(({ tools = {} }) => Object.hasOwn(tools, name));
      if (!hasRun) warn("warning", `--tool ${name}: no test ran it`);
    }
    const chosen = new Set(selected);
    const rows = discovered.map((test): Row => {
      const detail = chosen.has(test) ? String(signal.reason) : "not selected";
      const code = chosen.has(test) ? "SKIPPED" : "EXCLUDED";
      return done.get(test) ?? { test, code, cause: { kind: "skipped", detail }, seconds: 0 };
    });
    if (!this.flags.has("skip-test-time-recording") && !this.#run.dryRun) this.history.save();
    const tally = { rows, seconds: (performance.now() - start) / 1000 };
    print(renderSummary(tally, this.#summary));
    saveResultFiles(this.flags, tally, ({ test }) => chosen.has(test));
    if (this.flags.has("update-tests") && !signal.aborted) await this.#update(rows, interruption);
    return rows.some(({ code }) => isFailure(code));
  }

  async #update(rows: readonly Row[], interruption: Interruption): Promise<void> {
    const failed = rows.filter(({ code }) => code === "FAIL").map(({ test }) => test);
    if (failed.length === 0) return;
    const { updateFailed } = await import("../authoring/update/update_tests.ts");
    const options = { ...runOptionsFrom(this.flags), ...interruption };
    const all = rows.map(({ test }) => test);
    const fixed = await updateFailed(failed, all, { toolbox: this.toolbox, options });
    if (this.flags.has("show-fixed")) print(renderFixed(fixed, this.#summary));
  }

  async #collect(
    tests: readonly Test[],
    options: RunOptions,
    stop: AbortController,
  ): Promise<Map<Test, Row>> {
    const start = performance.now();
    const live = this.#liveReport(tests.length);
    const keepsTranscripts = resultFilesFrom(this.flags).length > 0;
    const rows = new Map<Test, Row>();
    let failures = 0;
    const accept = (test: Test, result: TestResult): void => {
      const { code, cause, seconds, notes } = result;
      live.add(test, result);
      this.history.record(test, result);
      rows.set(test, {
        test,
        code,
        cause,
        seconds,
        tools: result.tools,
        endedAt: (performance.now() - start) / 1000,
        hints: isFailure(code)
          ? notes.flatMap((n) => n.kind === "hint" ? [n.text] : [])
          : undefined,
        transcript: keepsTranscripts ? renderTranscript(result) : undefined,
      });
      if (isFailure(code) && ++failures >= this.#maxFailures) stop.abort("reached --max-failures");
    };
    try {
      const run = this.flags.has("rerun-failed-serially") ? runWithSecondChance : runTests;
      await run(tests, this.toolbox, options, accept);
    } finally {
      live.finish();
    }
    return rows;
  }

  #liveReport(total: number): LiveReport {
    const hasBar = this.#barSeconds !== undefined;
    return new LiveReport(total, {
      lines: (this.flags.value("print-result-after") ?? (hasBar ? "failed" : "all")) as Level,
      transcripts: (this.flags.value("test-output") ?? "off") as Level,
      barSeconds: this.#barSeconds,
      hasColour: !Deno.noColor && Deno.stdout.isTerminal(),
      nameOf: this.#summary.nameOf,
      write: print,
    });
  }
}

function summaryOptions(flags: Flags): SummaryOptions {
  const codes = ["PASS", "FLAKYPASS", "XFAIL", "UNSUPPORTED", "SKIPPED", "EXCLUDED"];
  const timed = flags.has("time-tests")
    ? flags.value("time-tests") || `${SLOWEST_BY_DEFAULT}`
    : "0";
  return {
    listed: new Set(codes.filter((code) => flags.has(`show-${code.toLowerCase()}`))),
    isTerse: flags.value("summary") === "terse",
    slowest: timed === "all" ? Infinity : wholeNumber("--time-tests", timed, 0),
    nameOf: flags.has("relative-paths") ? ({ path }) => relative(".", path) : ({ name }) => name,
  };
}
