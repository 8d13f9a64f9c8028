// How work ends early. A mistake in the input is a verdict, which `not` may invert. `NotImplemented`
// and its kinds are none, so a gap in lowlit can never turn into a pass. Anything else is a crash.

import type { Bytes } from "./bytes.ts";
import type { Diagnostic } from "./diagnostic.ts";

/** Where a mistake is: words such as `a.ll` or `a.ll:3`, or a point in a source, to show its line. */
export type Place = Bytes | Pick<Diagnostic, "source" | "offset" | "span">;

/**
 * A mistake in what the user gave: a command line, a file or a test. Its message is `place: reason`.
 * Derive a class from it only if some code catches that kind by name.
 */
export class InputError extends Error {
  constructor(readonly reason: Bytes, readonly place?: Place) {
    const where = typeof place === "object" ? place.source.place(place.offset) : place;
    super(where === undefined ? reason : `${where}: ${reason}`);
  }
}

/** Runs `work`, and gives a place to an {@link InputError} of it that has none. */
export function withPlace<Result>(place: Place, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error.place !== undefined) throw error;
    throw new InputError(error.reason, place);
  }
}

/** Ends a tool with exit code 1, after its complaints have been written. */
export class Stopped extends Error {}

/** A real LLVM flag, pass or construct that lowlit lacks. */
export class NotImplemented extends Error {
  /**
   * @param what Names the gap the same way each time ("pass licm"), since reports group by it.
   * @param place Where the input asks for it, such as `a.ll:3:7`.
   */
  constructor(readonly what: Bytes, readonly place?: Bytes) {
    super(`not implemented: ${what}`);
  }
}

/** Input past one of lowlit's stated limits. LLVM might accept it, so it gets no verdict either. */
export class LimitExceeded extends NotImplemented {
  /** @param what Says what is too large and quotes the limit: "types nested over 256 deep". */
  constructor(what: Bytes, place?: Bytes) {
    super(what, place);
    this.message = `limit exceeded: ${what}`;
  }
}

/** A tool that judges its input did not get as far as judging, so its failure is no verdict. */
export class NoVerdict extends NotImplemented {
  /** @param subject Such as "a wrong command line". */
  constructor(subject: Bytes) {
    super(`a verdict on ${subject}`);
    this.message = `no verdict on ${subject}`;
  }
}
