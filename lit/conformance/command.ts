// `lowlit conformance`: results from a run or from shards, beside a baseline, into reports. It exits
// with 0, with 1 on a regression or if no test ran, or through a `UsageError` with 2.

import { dirname, resolve } from "node:path";
import { fromText } from "../../support/bytes.ts";
import { lockFolderOf, readFile, statIfPresent } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import { type Flags, flagsOrHelp } from "../options/flags.ts";
import { interruptible } from "../run/interruption.ts";
import { diagnosticPrinter, print, saveText } from "../output.ts";
import { SUITE_FLAGS } from "../options/usage.ts";
import { UsageError } from "../usage_error.ts";
import { type Baseline, readBaseline, renderBaseline } from "./baseline.ts";
import { updatedBaseline } from "./changes.ts";
import { renderHtml } from "./html/page.ts";
import { mergeResults } from "./merge.ts";
import { makeReport, regressionsOf, type Report } from "./report.ts";
import { isAllSkipped, type Results } from "./results.ts";
import { renderJson } from "./results_file.ts";
import { resultsOf, runSuite } from "./run/run_suite.ts";
import { renderMarkdown, renderTerminal } from "./text_reports.ts";
import { CONFORMANCE_USAGE } from "./usage.ts";

const RUN_LINE = /^[^\w\n]*RUN:/m;
const FORMATS = { json: renderJson, markdown: renderMarkdown, html: renderHtml };

export async function conformanceCommand(
  args: readonly string[],
  toolbox: Toolbox,
): Promise<number> {
  const flags = flagsOrHelp(CONFORMANCE_USAGE, args);
  if (!flags) return 0;
  checkCombination(flags);
  checkFiles(flags);
  if (flags.has("merge")) return conclude(flags, (now) => mergeResults(flags.positionals, now));
  const baseline = openBaseline(flags);
  return await interruptible(async (interruption) => {
    const run = await runSuite(flags, toolbox, baseline, interruption);
    if (!interruption.signal.aborted) {
      const code = conclude(flags, (now) => resultsOf(run, flags, now));
      if (run.values) print(run.values.render(flags.has("verbose")));
      return run.values?.hasFailed ? 1 : code;
    }
    diagnosticPrinter()("error", "interrupted; nothing was written");
    return 2;
  });
}

function checkCombination(flags: Flags): void {
  for (const [flag, needed] of [["update", "baseline"], ["accept-regressions", "update"]]) {
    if (flags.has(flag) && !flags.has(needed)) throw new UsageError(`--${flag} needs --${needed}`);
  }
  if (!flags.has("merge")) return;
  if (flags.positionals.length === 0) throw new UsageError("name the --json files to merge");
  const idle = ["against", "verify-values", ...Object.keys(SUITE_FLAGS)].find((flag) =>
    flags.has(flag)
  );
  if (idle) throw new UsageError(`--merge runs no tests, so it takes no --${idle}`);
}

/** Before the run, so that a slip costs neither the run's time nor one of the user's files. */
function checkFiles(flags: Flags): void {
  const isFile = (path: string): boolean => statIfPresent(path)?.isFile ?? false;
  const real = (path: string): string => isFile(path) ? Deno.realPathSync(path) : resolve(path);
  const inputs = new Set(flags.positionals.map(real));
  const owners = new Map<string, string>();
  for (const flag of ["baseline", ...Object.keys(FORMATS)].filter((flag) => flags.has(flag))) {
    const given = flags.value(flag)!;
    const path = real(given);
    if (!statIfPresent(dirname(path))?.isDirectory) {
      throw new UsageError(`--${flag}: there is no directory "${dirname(path)}"`);
    }
    if (owners.has(path)) throw new UsageError(`--${owners.get(path)} and --${flag} name one file`);
    owners.set(path, flag);
    // `--html test/*.ll` takes the first test for its value. Merged results lose nothing of a part.
    const isTest = !given.startsWith("/dev/") && isFile(path) && RUN_LINE.test(readFile(path));
    if (isTest || inputs.has(path) && flag !== "json") {
      throw new UsageError(`--${flag} needs a file of its own, and would overwrite "${given}"`);
    }
  }
}

function openBaseline(flags: Flags): Baseline | undefined {
  const path = flags.value("baseline");
  if (path === undefined) return undefined;
  if (statIfPresent(path)) return readBaseline(path);
  if (flags.has("update")) return undefined;
  throw new UsageError(`there is no baseline "${path}"; --update records one`);
}

function conclude(flags: Flags, resultsFor: (baseline?: Baseline) => Results): number {
  const { report, outcome } = writeFiles(flags, resultsFor);
  print(fromText(renderTerminal(report, flags.has("verbose")) + outcome));
  const hasRegressed = regressionsOf(report).length > 0 && !flags.has("accept-regressions");
  return hasRegressed || isAllSkipped(report) ? 1 : 0;
}

/** Files come before the output, since a reader such as `head` may close that early. */
function writeFiles(
  flags: Flags,
  resultsFor: (baseline?: Baseline) => Results,
): { report: Report; outcome: string } {
  using _lock = flags.has("update") ? lockFolderOf(flags.value("baseline")!) : undefined;
  // Read afresh: another run may have recorded its tests since this one began.
  const baseline = openBaseline(flags);
  const report = makeReport(resultsFor(baseline), baseline);
  for (const [flag, render] of Object.entries(FORMATS)) {
    if (flags.has(flag)) saveText(flags.value(flag)!, render(report));
  }
  return { report, outcome: flags.has("update") ? update(flags, report, baseline) : "" };
}

/** Says what it did. */
function update(flags: Flags, report: Report, old: Baseline | undefined): string {
  const [path, accepts] = [flags.value("baseline")!, flags.has("accept-regressions")];
  const empty = { release: report.release, tests: new Map() };
  saveText(path, renderBaseline(updatedBaseline(report, old ?? empty, accepts)));
  return accepts || regressionsOf(report).length === 0
    ? `Wrote ${path}\n`
    : `Wrote ${path} without the regressions; --accept-regressions records them\n`;
}
