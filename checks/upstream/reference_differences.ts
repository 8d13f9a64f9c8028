/** The recorded commands on which lowlit differs from LLVM 21.1.8 on purpose, with the reason. */
export const DIFFERENCES: Record<string, string> = {
  "shaders/Feature-TypedBuffer-64bit-vector.O3":
    "LLVM answers a load of a typed element's first lane with the whole vector, which is invalid IR.",
};
