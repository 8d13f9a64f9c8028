import type { Tool } from "../../support/tool.ts";
import type { Pass } from "../passes/pass.ts";
import { PASSES } from "../passes/registry.ts";
import { lackedFlag } from "./llvm_flags.ts";
import { optKnowing } from "./opt_command.ts";

/** An `opt` that also knows the given passes, which win over built-in ones of their names. */
export function optWith(passes: readonly Pass[]): Tool {
  return optKnowing([...passes, ...PASSES], lackedFlag);
}

/** LLVM's `opt`, with the built-in passes. */
export const opt: Tool = optWith([]);
