import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded, NotImplemented } from "../../support/errors.ts";

/** A fault in a test's directives. lit calls such a test UNRESOLVED. */
export class ScriptError extends Error {
  /** @param place The directive, such as `a.ll:3`. */
  constructor(readonly reason: Bytes, readonly place?: Bytes) {
    super(place === undefined ? reason : `${place}: ${reason}`);
  }
}

/** Runs `work`, giving a place to any fault or refusal that comes out of it. */
export function locating<Result>(place: Bytes, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof ScriptError) throw new ScriptError(error.reason, place);
    if (error instanceof LimitExceeded) throw new LimitExceeded(error.what, place);
    if (error instanceof NotImplemented) throw new NotImplemented(error.what, place);
    throw error;
  }
}
