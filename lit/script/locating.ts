import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded, NotImplemented, withPlace } from "../../support/errors.ts";

/** Runs `work`, and gives a directive's place to any mistake, limit or gap that comes out of it. */
export function locating<Result>(place: Bytes, work: () => Result): Result {
  try {
    return withPlace(place, work);
  } catch (error) {
    if (error instanceof LimitExceeded) throw new LimitExceeded(error.what, place);
    throw error instanceof NotImplemented ? new NotImplemented(error.what, place) : error;
  }
}
