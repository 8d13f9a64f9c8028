// What tools that run inside other programs tell the test's shell. An exit code could not carry it:
// `sh`, `xargs` and `!` would drop it or invert it. Each line of the log is `PID EVENT DETAIL`.

import { type Bytes, fromText } from "../../support/bytes.ts";
import type { Note, Outcome } from "../../support/tool.ts";
import type { ChildReport, StageOutcome } from "../shell/types.ts";

/** The command of lowlit's through which a child program runs an in-process tool. */
export const CHILD_COMMAND = "--run-for-test";

/** Holds the log's path. */
export const LOG_VARIABLE = "LOWLIT_TOOL_LOG";

/** How a bundled tool, or one of a config, ended. */
export interface Ending {
  readonly outcome: Outcome;
  readonly notes: Note[];
}

/** Does nothing unless this process descends from a test. */
export function logEvent(event: "start" | "end", detail: string): void {
  const path = Deno.env.get(LOG_VARIABLE);
  if (path) Deno.writeTextFileSync(path, `${Deno.pid} ${event} ${detail}\n`, { append: true });
}

export function readLog(text: string): ChildReport {
  const unfinished = new Map<string, string>();
  const tools = new Set<Bytes>();
  const notes: Note[] = [];
  const outcomes: StageOutcome[] = [];
  for (const [, pid, event, detail] of text.matchAll(/^(\d+) (\w+) ([^\n]*)\n/gm)) {
    if (event === "start") unfinished.set(pid, detail);
    if (event === "start" || event === "run") tools.add(fromText(detail));
    else if (event === "missing") outcomes.push({ kind: "missing", program: fromText(detail) });
    else if (event === "crash") outcomes.push({ kind: "crash", message: fromText(detail) });
    else {
      const ending: Ending = JSON.parse(detail);
      unfinished.delete(pid);
      notes.push(...ending.notes);
      if (ending.outcome.kind !== "exit") outcomes.push(ending.outcome);
    }
  }
  for (const name of unfinished.values()) {
    outcomes.push({ kind: "crash", message: fromText(`${name} did not run to its end`) });
  }
  return { tools: [...tools], notes, outcome: outcomes[0] };
}
