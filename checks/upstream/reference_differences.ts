/** The recorded commands on which lowlit differs from LLVM 21.1.8 on purpose, with the reason. */
export const DIFFERENCES: Record<string, string> = {};
