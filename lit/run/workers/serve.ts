// A worker's whole life: claim the next job, run it, report, until none is left.

import type { Toolbox } from "../../toolbox.ts";
import type { Plan } from "../plan.ts";
import { ProcessGroups } from "../process_groups.ts";
import { Runner } from "../runner.ts";
import { IDLE, type Report } from "./crew.ts";
import { processLine, WORKER_FLAG } from "./process_line.ts";

/** A worker's end of its line to the pool. */
export interface Line {
  readonly plan: Plan;
  /** The next value of the shared counter. */
  claim(): number;
  /** Throws if the pool has gone. */
  report(report: Report): void;
}

/** Runs the tests that the pool hands to this worker. */
export async function serveTests(toolbox: Toolbox): Promise<void> {
  if (Deno.args[0] === WORKER_FLAG) {
    // Nearly every test needs these, and the plan may not be ready yet.
    await Promise.all(Object.values(toolbox.checkers).map((loadTool) => loadTool()));
    const line = processLine();
    if (line) await serve(line, toolbox);
    Deno.exit();
  }
  const { threadLine } = await import("./thread_line.ts");
  // When the heap runs out while a module is still being evaluated, Deno leaves the thread hanging.
  setTimeout(() => serve(threadLine(), toolbox));
}

async function serve({ plan, claim, report }: Line, toolbox: Toolbox): Promise<void> {
  const groups = new ProcessGroups();
  const runner = new Runner(plan, toolbox, (id, running) => {
    groups.track(id, running);
    report({ kind: "group", id, running });
  }, true);
  try {
    for (let done, job = claim(); true; job = claim()) {
      const isLeft = job < plan.jobs.length;
      report({ kind: "progress", done, next: isLeft ? job : IDLE });
      if (!isLeft) return;
      done = { job, result: await runner.run(plan.jobs[job]) };
    }
  } finally {
    groups.killAll();
  }
}
