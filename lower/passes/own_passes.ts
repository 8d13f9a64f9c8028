// The passes that LLVM does not have. Their names start with `lowlit-`.

import type { Pass } from "../manager/pass.ts";
import { internalize } from "./dxil/optimizer/internalize.ts";
import { numberHandles } from "./dxil/optimizer/number_handles.ts";
import { rebindGlobals } from "./dxil/optimizer/rebind_globals.ts";
import { selectFromArrays } from "./dxil/optimizer/select_from_arrays.ts";
import { removeSpaceCasts } from "./dxil/optimizer/space_casts.ts";
import { unrollForConstants } from "./dxil/optimizer/unroll_for_constants.ts";
import { splitResourceChoices } from "./dxil/resource_access/pass.ts";
import { clampLanes } from "./dxil/rewrites/clamp_lanes.ts";
import { signedPowers } from "./dxil/rewrites/signed_powers.ts";
import { markComparisonSamplers } from "./dxil/rewrites/comparison_samplers.ts";
import { defineValues } from "./dxil/rewrites/define_values.ts";
import { expandIntrinsics } from "./dxil/rewrites/expand_intrinsics/pass.ts";
import { flattenMemory } from "./dxil/rewrites/flatten_memory/pass.ts";
import { fixIrreducible } from "./dxil/rewrites/irreducible.ts";
import { loopCopies } from "./dxil/rewrites/loop_copies.ts";
import { loopExits } from "./dxil/rewrites/loop_exits/pass.ts";
import { mendOps } from "./dxil/rewrites/mend_ops.ts";
import { splitPointerChoices } from "./dxil/rewrites/pointer_choices.ts";
import { recordFlags } from "./dxil/rewrites/record_flags.ts";
import { splitValues } from "./dxil/rewrites/split_values.ts";
import { tidyModule } from "./dxil/rewrites/tidy_module.ts";
import { removeUnreachable } from "./dxil/rewrites/unreachable.ts";
import { widenIntegers } from "./dxil/rewrites/widen_integers/pass.ts";
import { deadCode } from "./generic/optimizer/dead_code.ts";
import { deadStores } from "./generic/optimizer/dead_stores.ts";
import { inline } from "./generic/optimizer/inline/pass.ts";
import { localizeGlobals } from "./generic/optimizer/localize_globals.ts";
import { numberValues } from "./generic/optimizer/number_values/pass.ts";
import { promote } from "./generic/optimizer/promote.ts";
import { propagateConstants } from "./generic/optimizer/propagate_constants.ts";
import { simplifyCfg } from "./generic/optimizer/simplify_cfg/pass.ts";
import { simplifyInstructions } from "./generic/optimizer/simplify_instructions/pass.ts";
import { sroa } from "./generic/optimizer/sroa/pass.ts";
import { unroll } from "./generic/optimizer/unroll/pass.ts";

export const OWN_PASSES: readonly Pass[] = [
  internalize,
  promote,
  inline,
  sroa,
  propagateConstants,
  simplifyInstructions,
  simplifyCfg,
  numberValues,
  deadCode,
  deadStores,
  localizeGlobals,
  unroll,
  unrollForConstants,
  selectFromArrays,
  rebindGlobals,
  numberHandles,
  removeSpaceCasts,
  loopExits,
  clampLanes,
  signedPowers,
  markComparisonSamplers,
  defineValues,
  expandIntrinsics,
  flattenMemory,
  fixIrreducible,
  loopCopies,
  mendOps,
  splitPointerChoices,
  splitResourceChoices,
  recordFlags,
  splitValues,
  tidyModule,
  removeUnreachable,
  widenIntegers,
];
