// What the two ways of starting programs are asked to do.

import type { Bytes } from "../../../support/bytes.ts";
import type { Files } from "../../../support/files.ts";
import type { Stage } from "../stage.ts";

export interface Launch {
  /** Has the environment and the streams, and is given the outcome. */
  readonly stage: Stage;
  readonly path: Bytes;
  readonly argv: readonly Bytes[];
}

/** Programs that each write into the next. */
export interface Chain {
  readonly launches: readonly Launch[];
  /** What the first one reads, unless its input is a file. */
  readonly piped: Bytes;
  readonly files: Files;
  /** Takes over a program's process group. `release` kills it and lets go of its pipes. */
  adopt(group: number, release: () => void): void;
  /** False once the deadline has passed, and every group has been released. */
  goesOn(): boolean;
  /** Passes on a stage's output. False if there was too much, and every group has been released. */
  guard(stage: Stage, work: () => void): boolean;
}

/** Runs a chain to its end, each program in a process group of its own. Throws `FileError`. */
export type Launcher = (chain: Chain) => Promise<void>;

/** How often the deadline is looked at. */
export const WATCH_MILLISECONDS = 50;

/** How long the report waits for output that a program's background children keep open. */
export const LINGER_MILLISECONDS = 100;
