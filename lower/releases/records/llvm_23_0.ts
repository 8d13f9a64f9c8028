import { LLVM_22_1 } from "./llvm_22_1.ts";
import type { Release } from "../release.ts";

/** LLVM's main branch of April 2026. */
export const LLVM_23_0: Release = {
  ...LLVM_22_1,
  name: "23.0",
  dataLayout: "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64",
  pipeline: ["strip-convergence-intrinsics", ...LLVM_22_1.pipeline],
  roundsDecimalFloats: true,
  rejectsChoiceOfResources: true,
  optNoneDisablesOptimizations: false,
  srvLoadsNeedUavFormats: false,
  copiesAccessesIntoPredecessors: false,
  maxBackReference: 20,
  checkPrefixTakesList: true,
  hasKnownNames: false,
  countsDeadBytes: true,
};
