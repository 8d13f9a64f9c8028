// Every built-in pass, by the ways in which a command line can ask for it.

import { cbufferAccess } from "./cbuffer_access/pass.ts";
import { forwardHandleAccesses } from "./forward_handles/pass.ts";
import { implicitBinding } from "./implicit_binding.ts";
import type { Pass, PassFactory } from "./pass.ts";
import { translateMetadata } from "./translate_metadata/pass.ts";
import { postOptimizationValidation } from "./validation/pass.ts";
import { verify } from "./verify.ts";

/** What both `-passes=NAME` and the legacy flag `-NAME` run. */
const BOTH: readonly (Pass | PassFactory)[] = [
  verify,
  // Ops and resource access

  // Resources, metadata and shader flags
  cbufferAccess,
  forwardHandleAccesses,
  implicitBinding,
  translateMetadata,
  postOptimizationValidation,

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
