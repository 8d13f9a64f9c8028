// What every way of starting a program has in common.

import { toText } from "../../support/bytes.ts";
import type { Environment, Outcome } from "../../support/tool.ts";

/** The variables as ordinary text, for the operating system. */
export function hostEnvironment(env: Environment): Record<string, string> {
  const host = (bytes: string): string => /[\x80-\xFF]/.test(bytes) ? toText(bytes) : bytes;
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : [[host(name), host(value)]]
    ),
  );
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
