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
import type { Pass } from "../../manager/pass.ts";
import type { PassError } from "../../manager/pass_error.ts";
import type { PassManager } from "../../manager/pass_manager.ts";
import type { PipelineKind } from "./code_generator.ts";
import { needsRewriting } from "./needs_rewriting.ts";

/** The caller's part. */
export interface Compiler<Manager, Output> {
  /** Whether the pipeline is cut short, and so may leave what DXIL forbids. */
  readonly stopsEarly?: boolean;
  /** Gives the input anew. */
  reload(): Module;
  manage(module: Module, log: Sink): Manager;
  /** Lowers the module and gives the result. Faults go to the manager's errors. */
  compile(manager: Manager, pipeline: PipelineKind): Output;
}

/** No pipeline helps with a final error. A missing op is one kind of avoidable error. */
type Outcome = "lowered" | "final error" | "missing op" | "avoidable error";

/** A run whose messages are held back. */
export interface Attempt<Manager, Output> {
  readonly manager: Manager;
  readonly outcome: Outcome;
  /** Writes its messages, and gives its output or throws what it threw. */
  accept(log: Sink): Output;
}

export function chooseAttempt<Manager extends PassManager, Output>(
  module: Module,
  compiler: Compiler<Manager, Output>,
): Attempt<Manager, Output> {
  const kind = kindOf(module);
  // Nobody will see a shader's further errors once one is avoidable.
  const llvm = attempt(module, "llvm", compiler, kind === "shader");
  if (kind === "fragment" || llvm.outcome === "final error") return llvm;
  if (kind === "shader" && llvm.outcome !== "lowered") {
    return attempt(compiler.reload(), "full", compiler, false);
  }
  const mayImprove = llvm.outcome === "lowered"
    ? !compiler.stopsEarly && needsRewriting(llvm.manager)
    : llvm.outcome === "missing op";
  if (!mayImprove) return llvm;
  const full = attempt(compiler.reload(), "full", compiler, true);
  return full.outcome === "lowered" && !needsRewriting(full.manager) ? full : llvm;
}

/** Upstream's tests feed `llc` fragments, which have no entry point or pass vectors to functions. */
function kindOf(module: Module): "shader" | "library" | "fragment" {
  const functions = module.definitions();
  if (functions.some((fn) => fn.isEntryPoint)) return "shader";
  const exported = functions.filter((fn) => fn.isExported);
  const isLibrary = module.triple.endsWith("-library") && exported.length > 0 &&
    exported.every(({ valueType }) => subtypes(valueType).every(({ kind }) => kind !== "vector"));
  return isLibrary ? "library" : "fragment";
}

/** @param givesUp Whether to stop at a first error that the other pipeline might not meet. */
function attempt<Manager extends PassManager, Output>(
  module: Module,
  pipeline: PipelineKind,
  compiler: Compiler<Manager, Output>,
  givesUp: boolean,
): Attempt<Manager, Output> {
  const held = new BufferSink();
  const manager = compiler.manage(module, held);
  let outcome: Outcome = "lowered";
  manager.errors.onFirstError = ({ form }) => {
    outcome = outcomeOf(form, manager.currentPass);
    if (givesUp && outcome !== "final error") throw new Stopped();
  };
  let result: () => Output;
  try {
    const output = compiler.compile(manager, pipeline);
    result = () => output;
  } catch (error) {
    if (manager.errors.count === 0) {
      outcome = error instanceof NotImplemented ? "avoidable error" : "final error";
    }
    result = () => {
      throw error;
    };
  }
  const accept = (log: Sink): Output => {
    log.write(held.bytes);
    return result();
  };
  return { manager, outcome, accept };
}

/** A refusal is lowlit's own limit, and an "unsupported" op is one that LLVM rejects too. */
function outcomeOf(form: PassError["form"], pass: Pass | undefined): Outcome {
  if (pass?.reports === "faults of the shader" && form !== "refusal") return "final error";
  const lacksOp = pass?.reports === "missing ops" && form !== "unsupported";
  return lacksOp ? "missing op" : "avoidable error";
}
