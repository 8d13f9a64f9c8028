// The passes that LLVM does not have. Their names start with `lowlit-`.

import type { Pass } from "../manager/pass.ts";
import { clampLanes } from "./dxil/clamp_lanes.ts";
import { numberHandles } from "./dxil/handles/number_handles.ts";
import { rebindGlobals } from "./dxil/handles/rebind_globals.ts";
import { selectFromArrays } from "./dxil/handles/select_from_arrays.ts";
import { internalize } from "./dxil/internalize.ts";
import { loopExits } from "./dxil/loop_exits/pass.ts";
import { splitResourceChoices } from "./dxil/resource_access/pass.ts";
import { markComparisonSamplers } from "./dxil/rewrites/comparison_samplers.ts";
import { defineValues } from "./dxil/rewrites/define_values.ts";
import { expandIntrinsics } from "./dxil/rewrites/expand_intrinsics/pass.ts";
import { flattenMemory } from "./dxil/rewrites/flatten_memory/pass.ts";
import { fixIrreducible } from "./dxil/rewrites/irreducible.ts";
import { mendOps } from "./dxil/rewrites/mend_ops.ts";
import { splitPointerChoices } from "./dxil/rewrites/pointer_choices.ts";
import { recordFlags } from "./dxil/rewrites/record_flags.ts";
import { splitValues } from "./dxil/rewrites/split_values.ts";
import { tidyModule } from "./dxil/rewrites/tidy_module.ts";
import { removeUnreachable } from "./dxil/rewrites/unreachable.ts";
import { widenIntegers } from "./dxil/rewrites/widen_integers/pass.ts";
import { unrollForConstants } from "./dxil/unroll_for_constants.ts";
import { deadCode } from "./generic/dead_code.ts";
import { deadStores } from "./generic/dead_stores.ts";
import { indexPointers } from "./generic/index_pointers.ts";
import { inline } from "./generic/inline/pass.ts";
import { localizeGlobals } from "./generic/localize_globals.ts";
import { numberValues } from "./generic/number_values.ts";
import { propagateConstants } from "./generic/propagate_constants.ts";
import { simplifyCfg } from "./generic/simplify_cfg/pass.ts";
import { simplifyInstructions } from "./generic/simplify_instructions/pass.ts";
import { sroa } from "./generic/sroa/pass.ts";
import { unroll } from "./generic/unroll/pass.ts";

export const OWN_PASSES: readonly Pass[] = [
  internalize,
  inline,
  sroa,
  propagateConstants,
  simplifyInstructions,
  simplifyCfg,
  numberValues,
  deadCode,
  deadStores,
  localizeGlobals,
  indexPointers,
  unroll,
  unrollForConstants,
  selectFromArrays,
  rebindGlobals,
  numberHandles,
  loopExits,
  clampLanes,
  markComparisonSamplers,
  defineValues,
  expandIntrinsics,
  flattenMemory,
  fixIrreducible,
  mendOps,
  splitPointerChoices,
  splitResourceChoices,
  recordFlags,
  splitValues,
  tidyModule,
  removeUnreachable,
  widenIntegers,
];
