import { LLVM_20_0 } from "./llvm_20_0.ts";
import type { Release } from "../release.ts";

/** Known only from the tests of one patch. Its intrinsics are all that changed. */
export const LLVM_21_0: Release = {
  ...LLVM_20_0,
  name: "21.0",
};
