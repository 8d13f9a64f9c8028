// `clang-dxc`: from HLSL to a validated and signed container, with DXC's flags.

import { commandTool } from "../../../support/command.ts";
import { InputError, NotImplemented, Stopped } from "../../../support/errors.ts";
import type { CommandSpec, Options } from "../../../support/options.ts";
import { CLANG_GRAMMAR } from "../../../support/options/clang_grammar.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { writeOutput } from "../../../support/tool_files.ts";
import { inlineAlways } from "../../hlsl/always_inline.ts";
import { emitModule } from "../../hlsl/compile.ts";
import { optimizeTrivialFunctions } from "../../hlsl/optimized.ts";
import {
  dxcLanguage,
  HLSL_2021,
  type LanguageOptions,
  languageVersion,
  profileTarget,
  tripleFor,
} from "../../hlsl/options.ts";
import type { Module } from "../../ir/module.ts";
import { ErrorSink } from "../../manager/errors.ts";
import { PassManager } from "../../manager/pass_manager.ts";
import { batch } from "../../manager/pipeline_text.ts";
import { assemblyOf, containerOf, loweringPasses } from "../../passes/pipeline/code_generator.ts";
import { printModule } from "../../text/print_module.ts";
import { signed } from "../../validate/container/signature.ts";
import {
  checkInput,
  COMMON_OPTIONS,
  commonLanguage,
  commonMetadata,
  inputOf,
  NEEDS_OF_16_BITS,
  reportOrStop,
  validatorFor,
} from "./request.ts";

const SPEC: CommandSpec = {
  overview: "Compiles HLSL to a signed DXContainer",
  usage: "<input file>",
  example: "lowlit clang-dxc -T cs_6_5 -Fo shader.dxo shader.hlsl",
  grammar: CLANG_GRAMMAR,
  options: {
    "T": { value: "profile", joined: true, help: "The stage and shader model, such as cs_6_5" },
    "E": { value: "name", joined: true, help: "The entry function; main by default" },
    "HV": { value: "year", joined: true, help: "The language's year; 2021 by default" },
    "Fo": { value: "file", joined: true, help: "Write the container" },
    "Fc": { value: "file", joined: true, help: "Write the DXIL as text, as is done without -Fo" },
    "O": {
      value: "level",
      joined: "always",
      accepts: ["0", "1", "2", "3", "d"],
      help: "0 and d ask a driver not to optimize",
    },
    "Vd": { help: "Neither validate nor sign" },
    "Gis": { help: "Use no fast-math flags" },
    "Zp": { value: "r|c", joined: "always", accepts: ["r", "c"], help: "The matrices' layout" },
    "enable-16bit-types": { help: "Give half 16 bits, and declare int16_t" },
    "Xclang": { value: "flag", help: "With -emit-llvm, print the IR before it is lowered" },
    ...COMMON_OPTIONS,
    // These change nothing in the DXIL that lowlit makes.
    "fvk-": { value: "setting", joined: "always" },
    "fspv-": { value: "setting", joined: "always" },
    "Qstrip_": { value: "part", joined: "always", accepts: ["debug", "reflect", "priv"] },
    "nologo": {},
    "Ges": {},
    "Gfa": {},
    "Gfp": {},
    "-driver-mode=dxc": {},
  },
  maxPositionals: Infinity,
  lacks: (name) => name === "spirv" ? "HLSL for SPIR-V" : `flag -${name}`,
};

/** Clang's driver for DXC's command lines. */
export const clangDxc: Tool = commandTool(SPEC, (call, options) => {
  const input = inputOf(options);
  const language = languageOf(call, options);
  const metadata = commonMetadata(options, validatorFor(language));
  if (input === undefined) throw new InputError("no input files");
  const checked = checkInput(call, input, language);
  reportOrStop(call, checked);
  const isOptimized = !["0", "d"].includes(options.value("O") ?? "3");
  const module = emitModule(checked, {
    ...metadata,
    triple: tripleFor(language),
    isFast: !options.flag("Gis"),
    isOptimized,
    discardsLocalNames: true,
  });
  const forClang = options.values("Xclang");
  const unknown = forClang.find((flag) => flag !== "-emit-llvm");
  if (unknown !== undefined) throw new NotImplemented(`flag -Xclang ${unknown}`);
  if (forClang.length === 0) return lower(call, module, options);
  if (options.value("Fo") !== undefined) throw new NotImplemented("-Fo with -Xclang -emit-llvm");
  inlineAlways(module);
  if (isOptimized) optimizeTrivialFunctions(module);
  writeOutput(call, options.value("Fc") ?? "-", printModule(module));
});

function languageOf(call: ToolCall, options: Options): LanguageOptions {
  const year = options.value("HV") ?? "2021";
  const version = languageVersion(year);
  if (!version) throw new InputError(`invalid value '${year}' in 'HV'`);
  // Those years differ in the values of `&&`, `||` and `?:`, and in the scope of a loop's variable.
  if (version < HLSL_2021) throw new NotImplemented(`HLSL ${year}`);
  const profile = options.value("T");
  if (profile === undefined) throw new InputError("target profile option (-T) is missing");
  const target = profileTarget(profile);
  if (!target) throw new InputError(`invalid profile : ${profile}`);
  const has16Bits = options.flag("enable-16bit-types");
  const { minor } = target.shaderModel;
  if (has16Bits && minor < 2) {
    throw new InputError(`${NEEDS_OF_16_BITS}, but shader model is '6.${minor}'`);
  }
  const common = commonLanguage(call, options);
  return {
    ...common,
    ...dxcLanguage(version),
    ...target,
    entry: options.value("E") ?? common.entry,
    isEntryNamed: true,
    isRowMajor: options.value("Zp") === "r",
    hasNativeHalf: has16Bits,
    hasInt16: has16Bits,
  };
}

function lower(
  call: ToolCall,
  module: Module,
  options: Options,
): void {
  const [path, listing] = [options.value("Fo"), options.value("Fc")];
  const validates = !options.flag("Vd");
  const manager = new PassManager(module, {
    errors: new ErrorSink(call.stderr, false),
    log: call.stderr,
    onUse: (category, name) => call.note({ kind: "uses", category, name }),
  });
  const stopAtErrors = (): void => {
    if (manager.errors.count > 0) throw new Stopped();
  };

  manager.run(batch(loweringPasses(manager, "full")));
  stopAtErrors();
  manager.verify("the pipeline");
  const text = listing !== undefined || path === undefined ? assemblyOf(manager) : undefined;
  const container = containerOf(manager, validates ? "code" : "none");
  stopAtErrors();
  const { stage } = manager.target;
  // Their code has passed the rules by now, but their containers need parts that lowlit lacks.
  if (validates && path !== undefined && stage !== "compute") {
    throw new NotImplemented(
      `a validated container for the stage ${stage} (-Vd writes one as LLVM does)`,
    );
  }
  if (text !== undefined) writeOutput(call, listing ?? "-", text);
  if (path !== undefined) writeOutput(call, path, validates ? signed(container) : container);
}
