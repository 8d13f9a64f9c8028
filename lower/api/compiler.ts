// The compiler as a library. Text goes in and out as ordinary strings.

import { type Bytes, fromText, toArray, toText } from "../../support/bytes.ts";
import { excerptOf } from "../../support/command.ts";
import { InputError, Stopped } from "../../support/errors.ts";
import { Source } from "../../support/source.ts";
import type { Sink, Tool } from "../../support/tool.ts";
import type { Module } from "../ir/module.ts";
import { chooseAttempt } from "../passes/pipeline/attempts.ts";
import { containerOf, loweringPasses } from "../passes/pipeline/code_generator.ts";
import { nearestRelease } from "../releases/nearest.ts";
import { dataLayoutOf } from "../ir/target/data_layout.ts";
import { printModule } from "../text/print_module.ts";
import { verifyInput } from "../verify/verify_module.ts";
import { loadModule } from "../text/load_module.ts";
import { ErrorSink } from "../manager/errors.ts";
import { PassManager } from "../manager/pass_manager.ts";
import { batch, parsePipeline } from "../manager/pipeline_text.ts";
import { PASSES } from "../passes/registry.ts";
import { optWith } from "../tools/opt.ts";
import { adaptPass } from "./custom_pass.ts";
import type { CustomPass } from "./ir_view.ts";

/**
 * Faulty IR or a faulty pipeline, or IR that cannot be lowered. The message is what `opt` would print.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { CompileError, parseIr } from "@lowlit/lowlit";
 *
 * assert.throws(() => parseIr("define void @f() {}"), CompileError);
 * ```
 */
export class CompileError extends Error {}

/**
 * A parsed module, for {@link runPasses}, {@link printIr} and {@link writeContainer}.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { type IrModule, parseIr } from "@lowlit/lowlit";
 *
 * const module: IrModule = parseIr("declare void @f()", { llvm: "22.1" });
 * assert.equal(module.release, "22.1");
 * ```
 */
export interface IrModule {
  /** The LLVM release that it is treated as, such as "21.1". */
  readonly release: string;
}

/**
 * Options for {@link parseIr}.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseIr, type ParseIrOptions, printIr } from "@lowlit/lowlit";
 *
 * const options: ParseIrOptions = { name: "empty.ll" };
 * assert.match(printIr(parseIr("", options)), /ModuleID = 'empty.ll'/);
 * ```
 */
export interface ParseIrOptions {
  /** The file name for messages and for the module's header. */
  readonly name?: string;
  /** The LLVM release to behave as. By default, the newest that has the module's intrinsics. */
  readonly llvm?: string;
  /** Overrides the module's target triple. */
  readonly triple?: string;
}

/** One module, with the analyses' results that its container will need. */
class Compilation implements IrModule {
  manager: PassManager;
  container: Uint8Array | undefined;
  /** What ended earlier work, and so left the module half rewritten. */
  #failure: { readonly error: unknown } | undefined;
  #log = "";
  readonly #sink: Sink = { write: (bytes) => void (this.#log += bytes) };
  /** Undefined once a pass may have changed the module. */
  #reload: (() => Module) | undefined;

  constructor(source: Source, { llvm, triple }: ParseIrOptions) {
    const release = llvm === undefined ? undefined : nearestRelease(llvm);
    if (llvm !== undefined && !release) throw new TypeError(`Not an LLVM version: "${llvm}"`);
    this.#reload = () => loadModule(source, { release, triple: triple && fromText(triple) });
    this.manager = managerFor(this.#reload(), this.#sink);
  }

  get release(): string {
    return this.manager.release.name;
  }

  /** Does some work, and returns what it logged. */
  run(work: (manager: PassManager) => void): string {
    if (this.#failure) throw this.#failure.error;
    this.#log = "";
    try {
      work(this.manager);
    } catch (error) {
      this.#failure = { error: error instanceof Stopped ? compileError(this.#log) : error };
      throw this.#failure.error;
    } finally {
      this.#reload = undefined;
    }
    return toText(this.#log);
  }

  /** Lowers the module. Call it inside {@link run}. */
  lower(): Bytes {
    const { module, release } = this.manager;
    const text = this.#reload ? "" : printModule(module);
    const reload = this.#reload ??
      (() => loadModule(new Source(module.id, text), { release: release.name }));
    const { manager, accept } = chooseAttempt(module, {
      reload,
      manage: managerFor,
      compile(manager, pipeline) {
        const passes = loweringPasses(manager, pipeline);
        manager.module.layout = dataLayoutOf(release.dataLayout);
        manager.run(batch(passes));
        manager.verify("the pipeline");
        return containerOf(manager);
      },
    });
    this.manager = manager;
    return accept(this.#sink);
  }
}

function managerFor(module: Module, log: Sink): PassManager {
  return new PassManager(module, { errors: new ErrorSink(log, true), log });
}

/**
 * Parses and verifies LLVM IR. Throws {@link CompileError}.
 *
 * @example
 * ```ts
 * import { parseIr, printIr, runPasses } from "@lowlit/lowlit";
 *
 * const module = parseIr(`define <2 x i32> @twice(<2 x i32> %x) {
 *   %sum = add <2 x i32> %x, %x
 *   ret <2 x i32> %sum
 * }`);
 * runPasses(module, "scalarizer");
 * console.log(printIr(module));
 * ```
 */
export function parseIr(text: string, options: ParseIrOptions = {}): IrModule {
  const source = new Source(fromText(options.name ?? "<string>"), fromText(text));
  const compilation = asCompileError(() => new Compilation(source, options));
  const complaints = verifyInput(compilation.manager.module);
  if (complaints) throw compileError(complaints);
  return compilation;
}

/**
 * Runs a pipeline, written as for `opt -passes=`, and returns what its printers wrote. Throws
 * {@link CompileError}. Once a pass has failed, all further work on the module throws that error.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseIr, printIr, runPasses } from "@lowlit/lowlit";
 *
 * const module = parseIr("define void @f() { %unused = add i32 1, 2  ret void }");
 * runPasses(module, "dce");
 * assert.doesNotMatch(printIr(module), /unused/);
 * ```
 *
 * @param passes Passes of your own that the pipeline may name.
 */
export function runPasses(
  module: IrModule,
  pipeline: string,
  passes: readonly CustomPass[] = [],
): string {
  const steps = asCompileError(() =>
    parsePipeline(fromText(pipeline), [...passes.map(adaptPass), ...PASSES])
  );
  return (module as Compilation).run((manager) => {
    manager.run(steps);
    manager.verify(pipeline);
  });
}

/**
 * The module as `opt -S` prints it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseIr, printIr } from "@lowlit/lowlit";
 *
 * assert.match(printIr(parseIr("@answer=global i32 42")), /@answer = global i32 42/);
 * ```
 */
export function printIr(module: IrModule): string {
  return toText(printModule((module as Compilation).manager.module));
}

/**
 * Runs the whole `llc` pipeline and returns the DXContainer. The module is left lowered. Throws
 * {@link CompileError}.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileHlsl, writeContainer } from "@lowlit/lowlit";
 *
 * const container = writeContainer(compileHlsl("[numthreads(1, 1, 1)] void main() {}"));
 * assert.equal(new TextDecoder().decode(container.slice(0, 4)), "DXBC");
 * ```
 */
export function writeContainer(module: IrModule): Uint8Array {
  const compilation = module as Compilation;
  compilation.run(() => compilation.container ??= new Uint8Array(toArray(compilation.lower())));
  return compilation.container!;
}

/**
 * An `opt` that also knows your passes, to name as a tool in `lit.config.ts`.
 *
 * @example
 * ```ts
 * import { createOpt, type LitConfig } from "@lowlit/lowlit";
 *
 * // Tests can then say `opt -passes=nothing`.
 * const config: LitConfig = { tools: { opt: createOpt([{ name: "nothing", run() {} }]) } };
 * ```
 */
export function createOpt(passes: readonly CustomPass[]): Tool {
  return optWith(passes.map(adaptPass));
}

/** Runs `work`, and throws a mistake in its input as the library's users get it. */
export function asCompileError<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? compileError(excerptOf(error) ?? error.message) : error;
  }
}

function compileError(output: Bytes): CompileError {
  return new CompileError(toText(output).trimEnd());
}
