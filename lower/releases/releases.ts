import { LLVM_15_0 } from "./records/llvm_15_0.ts";
import { LLVM_20_0 } from "./records/llvm_20_0.ts";
import { LLVM_21_0 } from "./records/llvm_21_0.ts";
import { LLVM_21_1 } from "./records/llvm_21_1.ts";
import { LLVM_22_1 } from "./records/llvm_22_1.ts";
import { LLVM_23_0 } from "./records/llvm_23_0.ts";
import { LLVM_24_0 } from "./records/llvm_24_0.ts";
import type { ReleaseName } from "./names.ts";
import type { Release } from "./release.ts";

export type { Release };

/** Each release's record, which is written as the changes to the one before it. */
export const RELEASES: Readonly<Record<ReleaseName, Release>> = {
  "15.0": LLVM_15_0,
  "20.0": LLVM_20_0,
  "21.0": LLVM_21_0,
  "21.1": LLVM_21_1,
  "22.1": LLVM_22_1,
  "23.0": LLVM_23_0,
  "24.0": LLVM_24_0,
};
