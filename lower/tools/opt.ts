import { InputError, NotImplemented } from "../../support/errors.ts";
import { memoized } from "../../support/memo.ts";
import type { CommandSpec, Options, OptionTable } from "../../support/options.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { writeOutput } from "../../support/tool_files.ts";
import { NEWEST_RELEASE } from "../releases/names.ts";
import { type Release, RELEASES } from "../releases/releases.ts";
import { stripDebugInfo } from "../edit/strip_debug.ts";
import { printModule } from "../text/print_module.ts";
import type { Pass } from "../manager/pass.ts";
import { removeUnusedResources } from "../passes/dxil/unused_resources.ts";
import { PASSES } from "../passes/registry.ts";
import type { Step } from "../manager/pass_manager.ts";
import { batch, findPass, parsePipeline, UnknownPass } from "../manager/pipeline_text.ts";
import {
  COMMON_OPTIONS,
  compilerTool,
  type CompilerTraits,
  passManagerFor,
  readInput,
} from "./compiler/driver.ts";
import { timingReport } from "./compiler/timing_report.ts";
import { reportValues } from "./compiler/value_report.ts";

const TRAITS: CompilerTraits = {
  generatesCode: false,
  prefix: (tool) => `${tool}: `,
  brokenInput: (file) => `${file}: error: input module is broken!`,
};

const CODE_GENERATOR_PASS = /^(dxil-|scalarizer$)/;
const DIRECTX_PASS = /^(dxil-|strip-convergence-intrinsics$)/;
const PASSES_WITHOUT_FLAG: readonly string[] = ["vector-combine", "print-dx-shader-flags"];

/** The options that are not the name of a pass. */
const OPTIONS: OptionTable = {
  "S": { help: "Write the module as text" },
  "passes": { value: "pipeline", help: "The passes to run, such as function(scalarizer),dce" },
  "p": { aliasOf: "passes" },
  "disable-output": { help: "Write no module" },
  "data-layout": { value: "layout", help: "Override the module's data layout" },
  "strip-debug": { help: "Remove debug info first" },
  // Without a triple, LLVM's opt has no use for it either.
  "march": { value: "architecture" },
  ...COMMON_OPTIONS,
};

/** An `opt` that also knows the given passes, which win over built-in ones of their names. */
export function optWith(passes: readonly Pass[]): Tool {
  const catalog = [...passes, ...PASSES];
  const passFlags = catalog.filter(({ name }) => !name.includes("<"))
    .map(({ name }) => [name, { help: passHelp(name, passes) }]);
  const spec: CommandSpec = {
    overview: "Runs passes over LLVM IR",
    usage: "<input file>",
    example: "lowlit opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library sin.ll",
    options: { ...OPTIONS, ...Object.fromEntries(passFlags) },
    maxPositionals: 1,
  };
  const stepsOf = memoized((pipeline) => parsePipeline(pipeline, catalog));
  return compilerTool(spec, (call, options) => {
    const flags = options.given.filter(({ name }) => !Object.hasOwn(OPTIONS, name));
    const pipeline = options.value("passes");
    if (pipeline !== undefined && flags.length > 0) {
      const { name } = flags[0];
      throw new InputError(`-${name} cannot be mixed with -passes=; name it in the pipeline`);
    }
    const steps = pipeline === undefined
      ? batch(flags.map(({ name }) => findPass(name, catalog)!))
      : stepsOf(pipeline);
    const names = flags.map(({ name }) => name);
    const isOwn = names.some((flag) => passes.some(({ name }) => name === flag));
    return optimize(call, options, steps, isOwn ? [] : names);
  });
}

/** LLVM's `opt`, with the built-in passes. */
export const opt: Tool = optWith([]);

function passHelp(name: string, own: readonly Pass[]): string {
  const hasFlag = own.some((pass) => pass.name === name) || takesAsFlags([name]);
  return hasFlag ? "Run this pass" : "A pass; name it in -passes=";
}

/** LLVM keeps its old flags for the passes of code generators, and for those given beside one. */
function takesAsFlags(flags: readonly string[]): boolean {
  if (flags.some((name) => name.startsWith("lowlit-"))) return true;
  const isKept = flags.length === 0 || flags.some((name) => CODE_GENERATOR_PASS.test(name));
  return isKept && !flags.some((name) => PASSES_WITHOUT_FLAG.includes(name));
}

function checkPassFlags(flags: readonly string[]): void {
  if (takesAsFlags(flags)) return;
  throw new InputError(
    "The `opt -passname` syntax for the new pass manager is not supported, please use " +
      "`opt -passes=<pipeline>` (or the `-p` alias for a more concise version).",
  );
}

/** Refuses the DirectX passes that came with a later release. */
function checkPassesExist(steps: readonly Step[], { name: release, pipeline }: Release): void {
  for (const pass of steps.flat()) {
    const { name } = pass;
    const isLater = RELEASES[NEWEST_RELEASE].pipeline.includes(name) && !pipeline.includes(name);
    if (isLater && DIRECTX_PASS.test(name) && PASSES.includes(pass)) {
      throw new UnknownPass(`unknown pass name '${name}' in LLVM ${release}`, name);
    }
  }
}

function without(pass: Pass, steps: readonly Step[]): Step[] {
  return steps.map((step) => Array.isArray(step) ? step.filter((each) => each !== pass) : step);
}

/** @param flags LLVM's passes that were given as flags. */
function optimize(
  call: ToolCall,
  options: Options,
  steps: readonly Step[],
  flags: readonly string[],
): number {
  const { module } = readInput(call, options, TRAITS);
  if (RELEASES[module.context.release].refusesPassFlags) checkPassFlags(flags);
  if (options.flag("strip-debug")) stripDebugInfo(module);
  const manager = passManagerFor(module, call, options, TRAITS);
  if (module.context.isReleaseChosen) checkPassesExist(steps, manager.release);
  const keepsResources = options.flag("disable-dxil-remove-unused-resources");
  manager.run(keepsResources ? without(removeUnusedResources, steps) : steps);
  if (steps.length > 0 && !options.flag("disable-verify")) manager.verify("the passes");
  if (manager.values) reportValues(manager.values.verdicts, call);
  const path = options.value("o") ?? "-";
  if (!options.flag("disable-output") && path !== "/dev/null") {
    if (!options.flag("S")) throw new NotImplemented("bitcode output from opt (add -S)");
    writeOutput(call, path, printModule(module));
  }
  if (options.flag("time-passes")) call.stderr.write(timingReport(manager.times));
  return 0;
}
