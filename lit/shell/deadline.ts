// Nothing but node:vm's timeout can stop a busy loop in Deno. It guards a script and not a
// function, so the script is one call through a global that is set for just that long.

import { Script } from "node:vm";

const SLOT = Symbol.for("lowlit.work");
const script = new Script('globalThis[Symbol.for("lowlit.work")]()');
const MAX_TIMEOUT = 2 ** 31 - 1;

/** What `work` returns, or undefined if it was stopped at the deadline. */
export function runUntil<Result>(deadline: number, work: () => Result): Result | undefined {
  const timeout = Math.min(Math.max(Math.ceil(deadline - performance.now()), 1), MAX_TIMEOUT);
  Reflect.set(globalThis, SLOT, work);
  try {
    return script.runInThisContext({ timeout });
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    Reflect.set(globalThis, SLOT, undefined);
  }
}
