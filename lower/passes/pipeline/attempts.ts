// Chooses between LLVM's pipeline and the full one, which adds our optimizer and rewrites. LLVM's
// comes first, so that its bytes stay where it is right. The user sees the messages of one run only.
//
//   The module is   LLVM's pipeline                          The result is that of
//   a fragment      (whatever it does)                       LLVM's
//   a shader        meets an avoidable error                 the full one
//   a library       meets one, in what op lowering lacks     the full one if that works, else LLVM's
//   either          ends, with code that DXIL forbids        the full one if that works, else LLVM's
//   either          does anything else                       LLVM's

import { NotImplemented, Stopped } from "../../../support/errors.ts";
import { BufferSink } from "../../../support/sink.ts";
import type { Sink } from "../../../support/tool.ts";
import type { Module } from "../../ir/module.ts";
import { subtypes } from "../../ir/types.ts";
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

/** The caller's part. The last manager that it is asked for is that of the result. */
export interface Compiler<Output> {
  /** Gives the input anew. */
  reload(): Module;
  manage(module: Module, log: Sink): PassManager;
  /** Lowers the module and gives the result. Faults go to the manager's errors. */
  compile(manager: PassManager, pipeline: PipelineKind): Output;
}

/** A run whose messages are held back. */
interface Attempt<Output> {
  readonly manager: PassManager;
  /** Whether it was abandoned at an error or a gap that the full pipeline might not meet. */
  readonly metAvoidableError: boolean;
  /** Writes its messages, and gives its output or throws what it threw. */
  accept(): Output;
}

export function compileWithFallback<Output>(
  module: Module,
  log: Sink,
  compiler: Compiler<Output>,
): Output {
  const run = (input: Module, pipeline: PipelineKind): Output =>
    compiler.compile(compiler.manage(input, log), pipeline);
  const fullIfItWorks = (): Output => {
    const full = attempt(compiler.reload(), "full", log, compiler);
    return gaveValidCode(full) ? full.accept() : run(compiler.reload(), "llvm");
  };

  const kind = kindOf(module);
  if (kind === "fragment") return run(module, "llvm");
  const llvm = attempt(module, "llvm", log, compiler);
  if (!llvm.metAvoidableError) {
    return leftForbiddenCode(llvm.manager) ? fullIfItWorks() : llvm.accept();
  }
  if (kind === "shader") return run(compiler.reload(), "full");
  // The attempt stopped at its first error, so it takes another run to report them all.
  return lackedLowering(llvm.manager) ? fullIfItWorks() : run(compiler.reload(), "llvm");
}

/** Upstream's tests feed `llc` fragments, which have no entry point or pass vectors to functions. */
function kindOf(module: Module): "shader" | "library" | "fragment" {
  const functions = module.definitions();
  if (functions.some((fn) => fn.isEntryPoint)) return "shader";
  const exported = functions.filter((fn) => fn.attributes.function.strings.has("hlsl.export"));
  const isLibrary = module.triple.endsWith("-library") && exported.length > 0 &&
    exported.every(({ valueType }) => subtypes(valueType).every(({ kind }) => kind !== "vector"));
  return isLibrary ? "library" : "fragment";
}

function leftForbiddenCode(manager: PassManager): boolean {
  return manager.errors.count === 0 && LAST_PASSES.includes(manager.currentPass) &&
    needsRewriting(manager);
}

/** Whether op lowering met what it does not know, as against what LLVM too calls unsupported. */
function lackedLowering({ currentPass, errors }: PassManager): boolean {
  return currentPass === "dxil-op-lower" && errors.reported[0]?.form !== "unsupported";
}

function gaveValidCode({ manager, metAvoidableError }: Attempt<unknown>): boolean {
  return !metAvoidableError && manager.errors.count === 0 && !needsRewriting(manager);
}

function attempt<Output>(
  module: Module,
  pipeline: PipelineKind,
  log: Sink,
  compiler: Compiler<Output>,
): Attempt<Output> {
  const held = new BufferSink();
  const manager = compiler.manage(module, held);
  let metAvoidableError = false;
  manager.errors.onFirstError = ({ form }) => {
    metAvoidableError = form === "refusal" || !DIAGNOSING_PASSES.includes(manager.currentPass);
    if (metAvoidableError) throw new Stopped();
  };
  let result: () => Output;
  try {
    const output = compiler.compile(manager, pipeline);
    result = () => output;
  } catch (error) {
    metAvoidableError ||= error instanceof NotImplemented && manager.errors.count === 0;
    result = () => {
      throw error;
    };
  }
  const accept = (): Output => {
    log.write(held.bytes);
    return result();
  };
  return { manager, metAvoidableError, accept };
}
