// Workers as processes. They start in a third of the time of Node's threads, all at once, and have
// Deno's cache of compiled code even under `deno test`. process_line.ts is their end of the line.

import { LineReader } from "../../../support/line_reader.ts";
import { pause } from "../../pause.ts";
import type { Plan } from "../plan.ts";
import { type Crew, IDLE, type Listener, type Report } from "./crew.ts";
import { REPORT_MARK } from "./process_line.ts";

/** Reports are left to gather for this long, since waking for each costs as much as a quick test. */
const GATHER_MILLISECONDS = 80;
/** A read of this much means that the pipe is filling up, and its writer must not wait. */
const MUCH_BYTES = 2 ** 15;
/** A terminal's signals reach the workers too, and the run must hear of one first. */
const SIGNAL_MILLISECONDS = 200;

/** Undefined if the plan cannot be stored, as on a full disk. */
export function processCrew(plan: Plan, hire: () => Deno.ChildProcess): Crew | undefined {
  const path = `${plan.scratchRoot}.plan`;
  // JSON has no Infinity, which a time limit may be.
  const json = JSON.stringify(plan, (_, value) => value === Infinity ? Number.MAX_VALUE : value);
  const remove = (): void => {
    try {
      Deno.removeSync(path);
    } catch {
      // It was never made, or a test has emptied the directory.
    }
  };
  try {
    Deno.writeTextFileSync(path, `${json}\n`, { createNew: true, mode: 0o600 });
  } catch {
    return void remove();
  }
  return {
    start(listener) {
      const child = hire();
      const input = child.stdin.getWriter();
      // If it has died already, listening tells why.
      input.write(new TextEncoder().encode(path)).then(() => input.close()).catch(() => {});
      const ended = listen(child, plan.jobs.length, listener);
      return async () => {
        try {
          child.kill("SIGKILL");
        } catch {
          // It has ended by itself.
        }
        await ended;
      };
    },
    [Symbol.dispose]: remove,
  };
}

async function listen(
  child: Deno.ChildProcess,
  jobCount: number,
  listener: Listener,
): Promise<void> {
  const reader = new LineReader();
  let job = IDLE;
  let isDone = false;
  for await (const chunk of child.stdout) {
    const before = job;
    for (const line of reader.add(chunk)) {
      const mark = line.indexOf(REPORT_MARK);
      if (mark < 0) continue;
      const report: Report = JSON.parse(line.slice(mark + 1));
      if (report.kind === "progress") isDone = (job = report.next) === IDLE;
      listener.onReport(report);
    }
    const isNearEnd = isDone || jobCount - job <= 2 * (job - before);
    if (!isNearEnd && chunk.length < MUCH_BYTES) await pause(GATHER_MILLISECONDS, child.status);
  }
  const { signal } = await child.status;
  if (isDone) return await child.stderr.cancel();
  if (signal && /INT|HUP|TERM/.test(signal)) await pause(SIGNAL_MILLISECONDS);
  const complaint = (await child.stderr.text()).trim();
  const isHeap = /out of memory|heap limit/i.test(complaint);
  listener.onEnd(job, isHeap ? undefined : signal ? `its worker got ${signal}` : complaint);
}
