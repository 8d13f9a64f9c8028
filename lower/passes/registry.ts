// Every built-in pass, by the ways in which a command line can ask for it.

import { cbufferAccess } from "./cbuffer_access/pass.ts";
import { dataScalarization } from "./data_scalarization/pass.ts";
import { dce } from "./dce.ts";
import { dse } from "./dse.ts";
import { earlyCse } from "./early_cse.ts";
import { containerGlobals, embed } from "./embed.ts";
import { finalizeLinkage } from "./finalize_linkage.ts";
import { flattenArrays } from "./flatten_arrays.ts";
import { forwardHandleAccesses } from "./forward_handles/pass.ts";
import { globalDce } from "./global_dce.ts";
import { implicitBinding } from "./implicit_binding.ts";
import { intrinsicExpansion } from "./intrinsic_expansion/pass.ts";
import { legalize } from "./legalize/pass.ts";
import { memIntrinsics } from "./mem_intrinsics.ts";
import { opLower } from "./op_lower/pass.ts";
import type { Pass, PassFactory } from "./pass.ts";
import { prepare } from "./prepare.ts";
import { printRootSignatures } from "./print_root_signatures.ts";
import { ANALYSIS_FLAGS, ANALYSIS_PRINTERS, prettyPrinter } from "./printers.ts";
import { resourceAccess } from "./resource_access/pass.ts";
import { scalarizer } from "./scalarizer/pass.ts";
import { stripConvergence } from "./strip_convergence.ts";
import { translateMetadata } from "./translate_metadata/pass.ts";
import { postOptimizationValidation } from "./validation/pass.ts";
import { vectorCombine } from "./vector_combine.ts";
import { verify } from "./verify.ts";

/** What both `-passes=NAME` and the legacy flag `-NAME` run. */
const BOTH: readonly (Pass | PassFactory)[] = [
  verify,
  // Ops and resource access
  resourceAccess,
  intrinsicExpansion,
  opLower,

  // Resources, metadata and shader flags
  cbufferAccess,
  forwardHandleAccesses,
  implicitBinding,
  translateMetadata,
  postOptimizationValidation,
  prettyPrinter,

  // Scalarizing and legalizing
  stripConvergence,
  finalizeLinkage,
  globalDce,
  memIntrinsics,
  dataScalarization,
  scalarizer,
  flattenArrays,
  dse,
  legalize,
  dce,
  earlyCse,
];

/** What `-passes=` runs. */
export const PIPELINE_PASSES: readonly (Pass | PassFactory)[] = [
  ...BOTH,
  // Printers
  printRootSignatures,
  ...ANALYSIS_PRINTERS,

  // Optimizations
  vectorCombine,
];

/** What legacy flags run. */
export const LEGACY_PASSES: readonly (Pass | PassFactory)[] = [
  ...BOTH,
  // Printers and analyses
  ...ANALYSIS_FLAGS,

  // Prepare and the container
  prepare,
  embed,
  containerGlobals,
];

/** What a pipeline may name: the given passes first, and those with only a legacy flag last. */
export function pipelineCatalog(passes: readonly Pass[] = []): (Pass | PassFactory)[] {
  return [...passes, ...PIPELINE_PASSES, ...LEGACY_PASSES];
}
