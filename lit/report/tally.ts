// What is remembered of a run once each result has been shown. Transcripts are kept only for the
// files that need them, so that memory stays small however many tests fail.

import type { Bytes } from "../../support/bytes.ts";
import type { Cause, ResultCode } from "../result.ts";
import type { Test } from "../run/found.ts";

/** One test's row. */
export interface Row {
  readonly test: Test;
  readonly code: ResultCode;
  readonly cause?: Cause;
  readonly seconds: number;
  /** What ran for each tool. */
  readonly tools?: Readonly<Record<string, string>>;
  /** When it ended, in seconds from the start of the run. */
  readonly endedAt?: number;
  readonly hints?: readonly Bytes[];
  readonly transcript?: Bytes;
}

/** A whole run. Its rows are sorted by name. */
export interface Tally {
  readonly rows: readonly Row[];
  readonly seconds: number;
}
