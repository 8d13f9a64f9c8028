// The ways in which a config fails. Their messages are byte strings.

import type { Bytes } from "../../../support/bytes.ts";

/** Why a config cannot be read to its end. */
export class Refusal extends Error {
  /** Where it happened, set by the innermost statement. */
  file?: Bytes;
  line?: number;
}

/** A Python exception, which is the only refusal that an `except` catches. */
export class Raised extends Refusal {
  constructor(readonly type: string, readonly detail: Bytes) {
    super(`${type}: ${detail}`);
  }
}

/** Names what the evaluator lacks, and the way around it. */
export function beyond(what: Bytes): Refusal {
  return new Refusal(`${what} is beyond lowlit's Python; --python has your own lit read it`);
}

/** Counts the engine's own limits as refusals, and throws any other error on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof RangeError) {
    return new Refusal("limit exceeded: Python too deep or too large");
  }
  throw error;
}
