// What is wrong with the checks themselves, as against the input.

import type { Bytes } from "../support/bytes.ts";
import { InputError } from "../support/errors.ts";
import type { Source } from "../support/source.ts";

/** One complaint about a check file or an option. */
export interface Fault {
  readonly message: Bytes;
  /** Without a place, the message is printed just as it is. */
  readonly place?: { readonly source: Source; readonly offset: number };
  /** LLVM leaves a blank line after complaints about names and numbers. */
  readonly spaced?: boolean;
}

/** Ends a run before any matching. */
export class InvalidChecks extends InputError {
  constructor(readonly faults: readonly Fault[], readonly exitCode = 2) {
    super(faults[0].message, faults[0].place);
  }
}

export function reject(source: Source, offset: number, message: Bytes): never {
  throw new InvalidChecks([{ message, place: { source, offset } }]);
}

/** Rejects a name or a number. */
export function rejectSpaced(source: Source, offset: number, message: Bytes): never {
  throw new InvalidChecks([{ message, place: { source, offset }, spaced: true }]);
}
