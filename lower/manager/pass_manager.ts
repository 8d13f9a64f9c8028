// Runs passes over one module, and keeps the analyses' results between them.

import { FunctionAnalyses } from "../analysis/function_analyses.ts";
import type { Bytes } from "../../support/bytes.ts";
import type { Sink } from "../../support/tool.ts";
import { type Release, RELEASES } from "../releases/releases.ts";
import type { IrFunction } from "../ir/globals.ts";
import type { Module } from "../ir/module.ts";
import { printFunction, printModule } from "../text/print_module.ts";
import { type ShaderTarget, shaderTarget } from "../ir/target/triple.ts";
import { verifyModule } from "../verify/verify_module.ts";
import type { DebugOutput } from "./debug_output.ts";
import type { ErrorSink } from "./errors.ts";
import type { Analysis, FunctionPass, ModulePass, Pass, PassContext } from "./pass.ts";

/** A module pass, or function passes that each function goes through in turn. */
export type Step = ModulePass | FunctionPass[];

/** Where a run reports, and what it shows of itself. */
export interface RunSettings {
  readonly errors: ErrorSink;
  readonly log: Sink;
  readonly onUse?: (category: "pass" | "op", name: string) => void;
  /** Whether to print the IR at this moment of this pass. */
  readonly shouldPrint?: (moment: "Before" | "After", pass: string) => boolean;
  readonly debugOutput?: DebugOutput;
  readonly verifyEach?: boolean;
  /** Called after each pass that ran without an error, with the function if it ran on one. */
  readonly afterPass?: (pass: string, fn: IrFunction | undefined) => void;
  /** Whether to fill in `times`. */
  readonly isTimed?: boolean;
}

/** The passes of a step. */
function passesOf(step: Step): readonly Pass[] {
  return Array.isArray(step) ? step : [step];
}

/** One run over one module. */
export class PassManager implements PassContext {
  readonly release: Release;
  readonly target: ShaderTarget;
  readonly errors: ErrorSink;
  readonly log: Sink;
  readonly debugOutput: DebugOutput;
  /** The milliseconds spent in each pass, by its title. */
  readonly times: Map<string, number> = new Map();
  /** The pass that is running, or that ran last. */
  currentPass: Pass | undefined;
  readonly #results = new Map<Analysis<unknown>, unknown>();
  readonly #functionAnalyses = new Map<IrFunction, FunctionAnalyses>();
  readonly #notedOps = new Set<string>();

  constructor(readonly module: Module, private readonly settings: RunSettings) {
    this.release = RELEASES[module.context.release];
    this.target = shaderTarget(module.triple, this.release.latestShaderModelMinor);
    this.errors = settings.errors;
    this.log = settings.log;
    this.debugOutput = settings.debugOutput ?? {};
  }

  analysis<Result>(analysis: Analysis<Result>): Result {
    if (!this.#results.has(analysis)) this.#results.set(analysis, analysis.run(this));
    return this.#results.get(analysis) as Result;
  }

  analysesOf(fn: IrFunction): FunctionAnalyses {
    return this.#functionAnalyses.get(fn) ??
      this.#functionAnalyses.set(fn, new FunctionAnalyses(fn)).get(fn)!;
  }

  noteOp(name: string): void {
    if (!this.#notedOps.has(name)) this.settings.onUse?.("op", name);
    this.#notedOps.add(name);
  }

  run(steps: readonly Step[]): void {
    for (const step of steps) {
      const passes = passesOf(step);
      for (const pass of passes) {
        this.currentPass = pass;
        this.settings.onUse?.("pass", pass.name);
        for (const analysis of pass.needs ?? []) this.analysis(analysis);
      }
      if (Array.isArray(step)) this.#runOnFunctions(step);
      else {
        this.#observe(step, undefined, () => step.run(this));
        this.#functionAnalyses.clear();
      }
      for (const pass of passes) this.#discardResults(pass);
      if (this.settings.verifyEach) this.verify(passes.map(({ name }) => name).join());
    }
  }

  /** A pass that breaks a sound module without reporting an error is a bug, so this crashes. */
  verify(after: string): void {
    const complaints = this.errors.count === 0 && verifyModule(this.module);
    if (complaints) throw new Error(`broken module after ${after}: ${complaints}`);
  }

  #runOnFunctions(passes: readonly FunctionPass[]): void {
    for (const fn of this.module.functions) {
      if (fn.isDeclaration) continue;
      // A pass that found nothing to do will find nothing again until the function changes.
      const idle = new Set<FunctionPass>();
      for (const pass of passes) {
        if (pass.skipsOptNone && fn.attributes.function.has("optnone")) continue;
        this.#observe(pass, fn, () => {
          if (idle.has(pass) || pass.runOnFunction(fn, this) === false) return void idle.add(pass);
          this.#functionAnalyses.delete(fn);
          idle.clear();
        });
      }
    }
  }

  #observe(pass: Pass, fn: IrFunction | undefined, run: () => void): void {
    const { name, title = name } = pass;
    const { shouldPrint, isTimed } = this.settings;
    this.currentPass = pass;
    if (shouldPrint?.("Before", name)) this.#dump(`Before ${title}`, fn);
    const start = isTimed ? performance.now() : 0;
    run();
    if (isTimed) this.times.set(title, (this.times.get(title) ?? 0) + performance.now() - start);
    if (shouldPrint?.("After", name)) this.#dump(`After ${title}`, fn);
    if (this.errors.count === 0) this.settings.afterPass?.(name, fn);
  }

  #dump(moment: Bytes, fn: IrFunction | undefined): void {
    this.log.write(`; *** IR Dump ${moment} on ${fn?.name ?? "[module]"} ***\n`);
    this.log.write(fn ? printFunction(fn) : printModule(this.module));
  }

  #discardResults({ keeps = [] }: Pass): void {
    if (keeps === "all") return;
    for (const analysis of this.#results.keys()) {
      if (!keeps.includes(analysis)) this.#results.delete(analysis);
    }
  }
}
