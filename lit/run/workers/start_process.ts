// Starts worker processes. One that is never given a plan ends when its standard input closes.

import { workerEngineFlag } from "../../../support/engine.ts";
import { hasEveryPermission } from "../../../support/permissions.ts";
import { heapMebibytes } from "./crew.ts";
import { WORKER_FLAG } from "./process_line.ts";

/** Processes that wait for a plan. */
export type Spares = Deno.ChildProcess[];

/** More would be wasted on a small suite. */
const SPARE_COUNT = 2;

/** A process gets every permission, so the caller must have them all. */
export function canUseProcesses(workerUrl: string): boolean {
  return hasEveryPermission() && !Deno.build.standalone && workerUrl.startsWith("file:");
}

export function startSpares(workerUrl: string): Spares {
  const length = canUseProcesses(workerUrl) ? SPARE_COUNT : 0;
  return Array.from({ length }, () => startProcess(workerUrl, SPARE_COUNT));
}

/**
 * Deno looks for a config beside a script that is a file, and else in the working directory. So this
 * one finds the config of the running program, with its lock file.
 */
export function startProcess(workerUrl: string, crewSize: number): Deno.ChildProcess {
  const script = `import ${JSON.stringify(workerUrl)}`;
  return new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      workerEngineFlag(heapMebibytes(), crewSize >= navigator.hardwareConcurrency),
      `data:text/javascript,${encodeURIComponent(script)}`,
      WORKER_FLAG,
    ],
    cwd: Deno.mainModule.startsWith("file:") ? new URL(".", Deno.mainModule) : undefined,
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}
