// LLVM's pipeline comes first, so that its bytes stay where it is right. A shader that it cannot
// lower to valid DXIL is read again and goes through the full pipeline, and the user sees only that.

import { NotImplemented } from "../../../support/errors.ts";
import type { Sink } from "../../../support/tool.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Module } from "../../ir/module.ts";
import { subtypes } from "../../ir/types.ts";
import { Stopped } from "../../manager/errors.ts";
import type { PassManager } from "../../manager/pass_manager.ts";
import type { PipelineKind } from "./code_generator.ts";
import { needsRewriting } from "./needs_rewriting.ts";

/** What these report is wrong with the shader itself, even in code that is never run. */
const DIAGNOSING_PASSES: readonly (string | undefined)[] = [
  "dxil-resource-implicit-binding",
  "dxil-translate-metadata",
  "dxil-post-optimization-validation",
];

/** With any other as its last pass, a run was cut short. */
const LAST_PASSES: readonly (string | undefined)[] = ["dxil-prepare", "dxil-embed"];

export interface Attempts<Output> {
  /** Gives the input anew. */
  reload(): Module;
  manage(module: Module, log: Sink): PassManager;
  /** Lowers the module and gives the result. Faults go to the manager's errors. */
  compile(manager: PassManager, pipeline: PipelineKind): Output;
}

/** How an attempt went. What it had to say is held back. */
interface Trial<Output> {
  readonly manager: PassManager;
  /** Whether it met an error that the full pipeline may not. */
  readonly isCurable: boolean;
  /** Writes what it had to say, and gives its output or throws what it threw. */
  accept(): Output;
}

export function compileWithFallback<Output>(
  module: Module,
  log: Sink,
  attempts: Attempts<Output>,
): Output {
  const { reload, manage, compile } = attempts;
  const isShader = module.definitions().some((fn) => hasAttribute(fn, "hlsl.shader"));
  if (!isShader && !isPlainLibrary(module)) return compile(manage(module, log), "llvm");
  const first = attempt(module, "llvm", log, attempts);
  if (first.isCurable && isShader) return compile(manage(reload(), log), "full");
  const { manager } = first;
  const isLowered = manager.errors.count === 0 && LAST_PASSES.includes(manager.currentPass);
  // In a library, only what op lowering does not know is worth it. Other faults stay errors.
  const isUnknown = manager.currentPass === "dxil-op-lower" &&
    manager.errors.reported[0]?.form !== "unsupported";
  const isWorthIt = first.isCurable ? isUnknown : isLowered && needsRewriting(manager);
  if (!first.isCurable && !isWorthIt) return first.accept();
  // Nothing is promised of text or of a library, so LLVM's answer stands unless ours is better.
  const second = isWorthIt && attempt(reload(), "full", log, attempts);
  const isBetter = second && !second.isCurable && second.manager.errors.count === 0 &&
    !needsRewriting(second.manager);
  return isBetter ? second.accept() : compile(manage(reload(), log), "llvm");
}

function hasAttribute({ attributes }: IrFunction, key: string): boolean {
  return attributes.function.strings.has(key);
}

/** Upstream's fragments pass vectors to functions, and keep LLVM's output. */
function isPlainLibrary(module: Module): boolean {
  const exported = module.definitions().filter((fn) => hasAttribute(fn, "hlsl.export"));
  return module.triple.endsWith("-library") && exported.length > 0 &&
    exported.every(({ valueType }) => subtypes(valueType).every(({ kind }) => kind !== "vector"));
}

function attempt<Output>(
  module: Module,
  pipeline: PipelineKind,
  log: Sink,
  { manage, compile }: Attempts<Output>,
): Trial<Output> {
  let held = "";
  const manager = manage(module, { write: (bytes) => void (held += bytes) });
  let isCurable = false;
  manager.errors.onFirstError = ({ form }) => {
    isCurable = form === "refusal" || !DIAGNOSING_PASSES.includes(manager.currentPass);
    if (isCurable) throw new Stopped();
  };
  let result: () => Output;
  try {
    const output = compile(manager, pipeline);
    result = () => output;
  } catch (error) {
    isCurable ||= error instanceof NotImplemented && manager.errors.count === 0;
    result = () => {
      throw error;
    };
  }
  const accept = (): Output => {
    log.write(held);
    return result();
  };
  return { manager, isCurable, accept };
}
