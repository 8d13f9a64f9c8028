import type { Tool } from "../../support/tool.ts";
import type { Pass } from "../passes/pass.ts";
import { LEGACY_PASSES, PIPELINE_PASSES, pipelineCatalog } from "../passes/registry.ts";
import { optKnowing } from "./opt_command.ts";

/** An `opt` that also knows the given passes, both as flags and in `-passes=`. */
export function optWith(passes: readonly Pass[]): Tool {
  return optKnowing(
    [...passes, ...LEGACY_PASSES, ...PIPELINE_PASSES],
    pipelineCatalog(passes),
  );
}

/** LLVM's `opt`, with the built-in passes. */
export const opt: Tool = optWith([]);
