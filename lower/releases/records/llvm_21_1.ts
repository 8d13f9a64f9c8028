import { LLVM_21_0 } from "./llvm_21_0.ts";
import type { Release } from "../release.ts";

/** LLVM 21.1.8. */
export const LLVM_21_1: Release = {
  ...LLVM_21_0,
  name: "21.1",
  indexesWideBufferLanesWithI64: false,
  hasKnownNames: true,
};
