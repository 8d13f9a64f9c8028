// Workers as processes. They start in a third of the time of Node's threads, all at once, and have
// Deno's cache of compiled code even under `deno test`. process_line.ts is their end of the line.

import { workerEngineFlag } from "../../../support/engine.ts";
import { hasEveryPermission } from "../../permissions.ts";
import type { Plan } from "../plan.ts";
import { type Crew, type CrewOptions, IDLE, type Listener, type Report } from "./crew.ts";
import { PLAN_FLAG, REPORT_MARK } from "./process_line.ts";

/** Reports are left to gather for this long, since waking for each costs as much as a quick test. */
const GATHER_MILLISECONDS = 80;
/** A read of this much means that the pipe is filling up, and its writer must not wait. */
const MUCH_BYTES = 2 ** 15;
/** A terminal's signals reach the workers too, and the run must hear of one first. */
const SIGNAL_MILLISECONDS = 200;

/** Undefined if this plan needs threads, or cannot be stored. */
export function processCrew(plan: Plan, options: CrewOptions): Crew | undefined {
  // A process gets every permission, and neither the caller's flags nor its standard output.
  const isFit = hasEveryPermission() && !Deno.build.standalone &&
    options.workerUrl.startsWith("file:") && !plan.settings.some(({ toolModule }) => toolModule);
  if (!isFit) return undefined;
  const path = `${plan.scratchRoot}.plan`;
  const remove = (): void => {
    try {
      Deno.removeSync(path);
    } catch {
      // It was never made, or a test has emptied the directory.
    }
  };
  try {
    Deno.writeTextFileSync(path, `${JSON.stringify(plan)}\n`, { createNew: true, mode: 0o600 });
  } catch {
    return void remove();
  }
  return {
    start(listener) {
      const child = spawnWorker(path, options);
      const ended = listen(child, listener);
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

/**
 * Deno looks for a config beside a script that is a file, and else in the working directory. So this
 * one finds the config of the running program, with its lock file.
 */
function spawnWorker(planPath: string, options: CrewOptions): Deno.ChildProcess {
  const script = `import ${JSON.stringify(options.workerUrl)}`;
  return new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      workerEngineFlag(
        options.heapMebibytes,
        options.firstWorkers >= navigator.hardwareConcurrency,
      ),
      `data:text/javascript,${encodeURIComponent(script)}`,
      PLAN_FLAG,
      planPath,
    ],
    cwd: Deno.mainModule.startsWith("file:") ? new URL(".", Deno.mainModule) : undefined,
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

async function listen(child: Deno.ChildProcess, listener: Listener): Promise<void> {
  const decoder = new TextDecoder();
  let job = IDLE;
  let isDone = false;
  let partial = "";
  for await (const chunk of child.stdout) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop()!;
    for (const line of lines) {
      const mark = line.indexOf(REPORT_MARK);
      if (mark < 0) continue;
      const report: Report = JSON.parse(line.slice(mark + 1));
      if (report.kind === "progress") isDone = (job = report.next) === IDLE;
      listener.onReport(report);
    }
    if (!isDone && chunk.length < MUCH_BYTES) await pause(GATHER_MILLISECONDS, child.status);
  }
  const { signal } = await child.status;
  if (isDone) return await child.stderr.cancel();
  if (signal && /INT|HUP|TERM/.test(signal)) await pause(SIGNAL_MILLISECONDS);
  const complaint = (await child.stderr.text()).trim();
  const isHeap = /out of memory|heap limit/i.test(complaint);
  listener.onEnd(job, isHeap ? undefined : signal ? `its worker got ${signal}` : complaint);
}

/** @param sooner Cuts the pause short. */
function pause(milliseconds: number, sooner?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    sooner?.then(() => resolve(clearTimeout(timer)));
  });
}
