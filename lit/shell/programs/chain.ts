// Programs that run side by side, as launch.ts is asked to start them.

import type { Bytes } from "../../../support/bytes.ts";
import type { Files } from "../../../support/files.ts";
import type { Environment } from "../../../support/tool.ts";
import type { Stage } from "../stage.ts";
import type { Invocation } from "./setup.ts";

export interface Launch extends Invocation {
  /** Has the streams, and is given the outcome. */
  readonly stage: Stage;
  readonly env: Environment;
}

/** Programs that each write into the next. */
export interface Chain {
  readonly launches: readonly Launch[];
  /** What the first one reads, unless its input is a file. */
  readonly piped: Bytes;
  readonly files: Files;
  /** Takes over a program's process group. `release` kills it and lets go of its pipes. */
  adopt(group: number, release: () => void): void;
  /** Releases every group once the deadline has passed. */
  stopIfLate(): void;
  /** Runs `work`, which passes on a stage's output, and releases every group if there is too much. */
  guard(stage: Stage, work: () => void): void;
}
