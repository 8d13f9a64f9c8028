// A run as plain data, which is all that a worker is told.

import type { Bytes } from "../../support/bytes.ts";
import type { Settings } from "../config/settings.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../limits.ts";

/** How each test is run. */
export interface TestOptions {
  /** The seconds that one test may take, or 0 for no limit. Overrules the configs. */
  readonly timeoutSeconds?: number;
  /** How often a failed test is tried again, unless it or its config says. */
  readonly retries?: number;
  /** Keeps the commands and output of tests that pass, too. */
  readonly keepOutput?: boolean;
  /** Keeps what flows through each pipe. */
  readonly keepPipes?: boolean;
  /** Programs whose output is kept even where it feeds another program. They run to their end first. */
  readonly observed?: readonly string[];
  /** Goes on after a RUN line that is not implemented, and counts the lines that succeed. */
  readonly triesEveryLine?: boolean;
  /** Has each `opt` and `llc` note whether its output computes what its input does. */
  readonly verifiesValues?: boolean;
  /** Has FileCheck pass each test's own checks unread, and keeps its input. */
  readonly acceptsOwnChecks?: boolean;
  /** Texts that in-process tools read in place of files, by the absolute path that they use. */
  readonly drafts?: Readonly<Record<Bytes, Bytes>>;
  /** Passes over tests that are expected to fail. */
  readonly excludeXfail?: boolean;
  /** Passes every supported test without running it. */
  readonly dryRun?: boolean;
}

export interface Job {
  readonly name: string;
  readonly path: string;
  /** An index into the plan's settings. */
  readonly directory: number;
  readonly isExpectedToFail?: boolean;
}

export interface Plan extends TestOptions {
  readonly jobs: readonly Job[];
  readonly settings: readonly Settings[];
  /** A directory of this run's own, made only if a test needs it. */
  readonly scratchRoot: string;
}

/** In seconds. Infinity for none. */
export function timeLimit(options: TestOptions, settings: Settings): number {
  return (options.timeoutSeconds ?? settings.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) || Infinity;
}
