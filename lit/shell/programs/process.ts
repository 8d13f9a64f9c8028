// What all that starts a program needs.

import { type Bytes, toText } from "../../../support/bytes.ts";
import type { Environment, Outcome } from "../../../support/tool.ts";

/** The variables as ordinary text, for the operating system. */
export function hostEnvironment(env: Environment): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : [[toText(name), toText(value)]]
    ),
  );
}

/** How a tool is told that a program is absent. */
export function notFound(name: Bytes): Outcome {
  return { kind: "not-implemented", what: `program ${name}`, message: `${name}: not found` };
}

export function programOutcome(
  code: number | null,
  signal: string | null,
): Outcome & { signal?: string } {
  if (signal === null) return { kind: "exit", code: code! };
  return { kind: "crash", message: `killed by ${signal}`, signal };
}

/** Kills a process group, and says whether that could be done. */
export function killGroup(id: number): boolean {
  try {
    Deno.kill(-id, "SIGKILL");
    return true;
  } catch {
    // It has ended already, or only some programs may be run, and then none may be signalled.
    return false;
  }
}

/**
 * If lowlit's caller ignores SIGCHLD, the system discards each program's exit code. Deno's handler
 * undoes that, and stays when its listener has gone.
 */
export function keepExitCodes(): void {
  const listener = (): void => {};
  Deno.addSignalListener("SIGCHLD", listener);
  Deno.removeSignalListener("SIGCHLD", listener);
}
