// A gap, a crash or "not found" inside a program is no verdict, whatever that program makes of it.

import { basename } from "node:path";
import type { Bytes } from "../../../support/bytes.ts";
import { isLlvmTool } from "../../tools/names.ts";
import type { Stage } from "../stage.ts";
import type { ChildReport, StageOutcome } from "../types.ts";

/** How dash, bash, `timeout`, `xargs` and `env` tell of a command that they cannot find. */
const NOT_FOUND = [
  /^[^:\n]+: (?:line )?\d+: (?:exec: )?([^:\n]+): (?:command )?not found$/m,
  /^(?:timeout|nice|nohup): failed to run command '(.+)': No such file/m,
  /^(?:xargs|(?:\/usr\/bin\/)?env): '?([^:'\n]+)'?: No such file/m,
];

const FAULT_SIGNALS: Readonly<Record<number, string>> = {
  4: "SIGILL",
  5: "SIGTRAP",
  6: "SIGABRT",
  7: "SIGBUS",
  8: "SIGFPE",
  11: "SIGSEGV",
};

/** Adds what is known of their children to stages that ran side by side. */
export function applyChildReport(stages: readonly Stage[], report: ChildReport | undefined): void {
  for (const stage of stages) stage.outcome = failureInside(stage) ?? stage.outcome;
  if (!report) return;
  const failed = stages.find(({ outcome }) => outcome?.kind !== "exit" || outcome.code !== 0);
  const stage = failed ?? stages[0];
  stage.notes.push(...report.notes);
  stage.tools.push(...report.tools);
  if (report.outcome && stage.outcome?.kind !== "timeout") stage.outcome = report.outcome;
}

/**
 * By convention, a program that could not start another exits with 126 or 127, and one whose
 * child was killed with 128 plus the signal.
 */
function failureInside(stage: Stage): StageOutcome | undefined {
  const { outcome, command } = stage;
  if (outcome?.kind !== "exit") return undefined;
  const isLlvms = isLlvmTool(basename(command.argv[0]));
  const errors = isLlvms ? stage.stderr.bytes : errorOutputOf(stage);
  const program = NOT_FOUND.map((pattern) => pattern.exec(errors)?.[1]).find(Boolean);
  if (program) return { kind: "missing", program };
  const signal = FAULT_SIGNALS[outcome.code - 128];
  if (signal && !isLlvms) {
    return { kind: "crash", message: `a program that it ran was killed by ${signal}`, signal };
  }
  if (outcome.code !== 126 && outcome.code !== 127) return undefined;
  return { kind: "crash", message: `could not start a program (exit code ${outcome.code})` };
}

/** Wherever it went, unless that was a file or another program. */
function errorOutputOf({ outputs, pipe, stdout, stderr }: Stage): Bytes {
  return [pipe, stdout, stderr].find((sink) => sink === outputs[1])?.bytes ?? "";
}
