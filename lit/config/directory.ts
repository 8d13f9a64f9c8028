import type { Instance } from "./python/values.ts";
import type { Settings } from "./settings.ts";

/** Tests that share a name and a top-level config. */
export interface Suite {
  /** What comes before ` :: ` in its tests' names. */
  readonly name: string;
  /** The directory that its tests' names are relative to. */
  readonly root: string;
}

/** A directory of a suite, with its configs applied. */
export interface Directory {
  readonly suite: Suite;
  readonly path: string;
  readonly settings: Settings;
  /** The `config` object as Python configs above have left it. */
  readonly python?: Instance;
}
