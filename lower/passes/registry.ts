// Every built-in pass, by the ways in which a command line can ask for it.

import type { Pass, PassFactory } from "./pass.ts";
import { verify } from "./verify.ts";

/** What both `-passes=NAME` and the legacy flag `-NAME` run. */
const BOTH: readonly (Pass | PassFactory)[] = [
  verify,
  // Ops and resource access

  // Resources, metadata and shader flags

  // Scalarizing and legalizing
];

/** What `-passes=` runs. */
export const PIPELINE_PASSES: readonly (Pass | PassFactory)[] = [
  ...BOTH,
  // Printers

  // Optimizations
];

/** What legacy flags run. */
export const LEGACY_PASSES: readonly (Pass | PassFactory)[] = [
  ...BOTH,
  // Printers and analyses

  // Prepare and the container
];
