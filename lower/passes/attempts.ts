// LLVM's pipeline comes first, so that its bytes stay where it is right. A shader that it cannot
// lower to valid DXIL is read again and goes through the full pipeline, and the user sees only that.

import { NotImplemented } from "../../support/errors.ts";
import type { Sink } from "../../support/tool.ts";
import type { Module } from "../ir/module.ts";
import { Stopped } from "../manager/errors.ts";
import type { PassManager } from "../manager/pass_manager.ts";
import type { PipelineKind } from "./code_generator.ts";

/** What these report is wrong with the shader itself, even in code that is never run. */
const DIAGNOSING_PASSES: readonly (string | undefined)[] = [
  "dxil-resource-implicit-binding",
  "dxil-translate-metadata",
  "dxil-post-optimization-validation",
];

export interface Attempts<Output> {
  /** Gives the input anew. */
  reload(): Module;
  manage(module: Module, log: Sink): PassManager;
  /** Lowers the module and gives the result. Faults go to the manager's errors. */
  compile(manager: PassManager, pipeline: PipelineKind): Output;
}

export function compileWithFallback<Output>(
  module: Module,
  log: Sink,
  { reload, manage, compile }: Attempts<Output>,
): Output {
  const isShader = module.definitions().some((fn) =>
    fn.attributes.function.strings.has("hlsl.shader")
  );
  if (!isShader) return compile(manage(module, log), "llvm");
  let held = "";
  const manager = manage(module, { write: (bytes) => void (held += bytes) });
  let isCurable = false;
  manager.errors.onFirstError = ({ form }) => {
    isCurable = form === "refusal" || !DIAGNOSING_PASSES.includes(manager.currentPass);
    if (isCurable) throw new Stopped();
  };
  try {
    return compile(manager, "llvm");
  } catch (error) {
    isCurable ||= error instanceof NotImplemented && manager.errors.count === 0;
    if (!isCurable) throw error;
  } finally {
    if (!isCurable) log.write(held);
  }
  return compile(manage(reload(), log), "full");
}
