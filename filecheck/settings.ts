import type { Bytes } from "../support/bytes.ts";
import type { Dialect } from "./dialect.ts";

/** All that decides a verdict and which findings are kept. Empty prefix lists mean the defaults. */
export interface Settings {
  readonly dialect: Dialect;
  readonly checkPrefixes: readonly Bytes[];
  readonly commentPrefixes: readonly Bytes[];
  readonly implicitCheckNot: readonly Bytes[];
  /** `NAME=VALUE` or `#FORMAT,NAME=EXPRESSION`, as after `-D`. */
  readonly defines: readonly Bytes[];
  readonly allowUnusedPrefixes: boolean;
  readonly allowDagOverlap: boolean;
  readonly enableVarScope: boolean;
  readonly ignoreCase: boolean;
  readonly matchFullLines: boolean;
  readonly strictWhitespace: boolean;
  /** 1 also keeps good matches, and 2 keeps every attempt. */
  readonly verbosity: 0 | 1 | 2;
}
