import { LLVM_15_0 } from "./llvm_15_0.ts";
import type { Release } from "../release.ts";

/** Known only from the tests of two patches. */
export const LLVM_20_0: Release = {
  ...LLVM_15_0,
  name: "20.0",
  checksOpStages: true,
  refusesPassFlags: true,
};
