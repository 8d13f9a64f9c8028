// Every built-in pass. LLVM takes some only as flags and some only in `-passes=`. Ours takes any
// pass both ways, unless the name has a `<`, which no flag can have.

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

export const PASSES: readonly (Pass | PassFactory)[] = [
  verify,
  resourceAccess,
  intrinsicExpansion,
  opLower,
  cbufferAccess,
  forwardHandleAccesses,
  implicitBinding,
  translateMetadata,
  postOptimizationValidation,
  prettyPrinter,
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
  printRootSignatures,
  ...ANALYSIS_PRINTERS,
  vectorCombine,
  ...ANALYSIS_FLAGS,
  prepare,
  embed,
  containerGlobals,
];
