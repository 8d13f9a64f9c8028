// Every built-in pass. Any can be named in `-passes=`; `opt` decides which can be flags too.

import { cbufferAccess } from "./dxil/cbuffer_access/pass.ts";
import { dataScalarization } from "./dxil/data_scalarization/pass.ts";
import { dce } from "./generic/dce.ts";
import { dse } from "./generic/dse/pass.ts";
import { plainDse } from "./generic/dse/plain_cases.ts";
import { earlyCse } from "./generic/early_cse/pass.ts";
import { containerGlobals, embed } from "./dxil/embed.ts";
import { finalizeLinkage } from "./dxil/finalize_linkage.ts";
import { flattenArrays } from "./dxil/flatten_arrays.ts";
import { forwardHandleAccesses } from "./dxil/forward_handles/pass.ts";
import { globalDce } from "./generic/global_dce.ts";
import { implicitBinding } from "./dxil/implicit_binding.ts";
import { intrinsicExpansion } from "./dxil/intrinsic_expansion/pass.ts";
import { legalize } from "./dxil/legalize/pass.ts";
import { memIntrinsics } from "./dxil/mem_intrinsics.ts";
import { opLower } from "./dxil/op_lower/pass.ts";
import type { Pass, PassFactory } from "../manager/pass.ts";
import { OWN_PASSES } from "./own_passes.ts";
import { prepare } from "./dxil/prepare.ts";
import { printRootSignatures } from "./dxil/printers/root_signatures.ts";
import { ANALYSIS_FLAGS, ANALYSIS_PRINTERS, prettyPrinter } from "./dxil/printers/analyses.ts";
import { resourceAccess } from "./dxil/resource_access/pass.ts";
import { scalarizer } from "./generic/scalarizer/pass.ts";
import { stripConvergence } from "./generic/strip_convergence.ts";
import { translateMetadata } from "./dxil/translate_metadata/pass.ts";
import { removeUnusedResources } from "./dxil/unused_resources.ts";
import { postOptimizationValidation } from "./dxil/validation/pass.ts";
import { vectorCombine } from "./generic/vector_combine.ts";
import { verify } from "../manager/verify_pass.ts";

export const PASSES: readonly (Pass | PassFactory)[] = [
  verify,
  removeUnusedResources,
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
  plainDse,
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
  ...OWN_PASSES,
];
