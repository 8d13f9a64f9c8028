import { LLVM_23_0 } from "./llvm_23_0.ts";
import type { Release } from "../release.ts";

/** LLVM's main branch of July 2026, which is also the nearest tree to 23.1. */
export const LLVM_24_0: Release = {
  ...LLVM_23_0,
  name: "24.0",
  pipeline: LLVM_23_0.pipeline.flatMap((pass) =>
    pass === "dxil-resource-access" ? ["dxil-remove-unused-resources", pass] : pass
  ),
  printsFloatsInOwnType: true,
  printsNullSplats: true,
  commentsOnClassMasks: true,
  explainsIntrinsicSignatures: true,
  requiresSubprogramType: true,
  declaresOpAttributes: true,
  marksPreciseOps: true,
  skippedAtO0: ["globaldce", "dse"],
  widensBooleanLanes: true,
  dumpsPipelineStateStrings: true,
  writesDebugParts: true,
  keepsSourceMetadata: true,
  redirectsUnreachableDefaults: true,
  checksRootSignatureVersionFirst: true,
  printsNoEmptyRootSignatureList: true,
  readsFinalDirective: true,
  listsAttemptedCaptures: true,
  bracesSearchRanges: true,
  downgradesDebugInfo: true,
};
