// What a pass is, and what it is handed.

import type { FunctionAnalyses } from "../analysis/function_analyses.ts";
import type { Bytes } from "../../support/bytes.ts";
import type { Sink } from "../../support/tool.ts";
import type { Release } from "../releases/releases.ts";
import type { IrFunction } from "../ir/globals.ts";
import type { Module } from "../ir/module.ts";
import type { ShaderTarget } from "../ir/target/triple.ts";
import type { DebugOutput } from "./debug_output.ts";
import type { ErrorSink } from "./errors.ts";

/**
 * Facts about a module. They are cached, since some are needed after the calls that they were read
 * from have been lowered away: the container lists the resources, for one.
 */
export interface Analysis<Result> {
  readonly name: string;
  run(context: PassContext): Result;
}

/** Everything that a pass may use. */
export interface PassContext {
  readonly module: Module;
  readonly release: Release;
  readonly target: ShaderTarget;
  readonly errors: ErrorSink;
  /** Where printers write: the tool's standard error. */
  readonly log: Sink;
  readonly debugOutput: DebugOutput;
  /** The cached result of an analysis, which is run if there is none. */
  analysis<Result>(analysis: Analysis<Result>): Result;
  /** A function's dominators and loops, kept until a pass changes it. */
  analysesOf(fn: IrFunction): FunctionAnalyses;
  /** Tells conformance reports that a DXIL op was asked for. */
  noteOp(name: string): void;
}

/** What every pass declares. */
export interface PassBase {
  /** Its name in `-passes=`, and its legacy flag. */
  readonly name: string;
  /** Its heading in `-print-after` and `-time-passes`. */
  readonly title?: string;
  /** Computed before it runs, so that they describe the module as it was. */
  readonly needs?: readonly Analysis<unknown>[];
  /** What its errors are about, if not code that an optimizer might remove. */
  readonly reports?: "faults of the shader" | "missing ops";
  /** The cached results that outlive it. By default none does. */
  readonly keeps?: readonly Analysis<unknown>[] | "all";
}

/** A pass over the whole module. It is taken to change every function. */
export interface ModulePass extends PassBase {
  run(context: PassContext): void;
}

/** A pass over each function that has a body. */
export interface FunctionPass extends PassBase {
  /** Whether it leaves `optnone` functions alone, as optimizations do. */
  readonly skipsOptNone?: boolean;
  /** Returns whether it changed the function. A pass that does not say is taken to have. */
  runOnFunction(fn: IrFunction, context: PassContext): boolean | void;
}

/** A pass that takes parameters, as in `scalarizer<load-store;min-bits=16>`. */
export interface PassFactory {
  readonly name: string;
  /** Returns the pass, or else LLVM's complaint about the parameters. */
  create(parameters: readonly Bytes[]): Pass | Bytes;
}

/** Either kind of pass. */
export type Pass = ModulePass | FunctionPass;
