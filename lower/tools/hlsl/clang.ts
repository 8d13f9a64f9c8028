// `clang -cc1`, for HLSL and the DirectX target.

import { commandTool } from "../../../support/command.ts";
import { InputError, NotImplemented, Stopped } from "../../../support/errors.ts";
import type { CommandSpec, Options, OptionTable } from "../../../support/options.ts";
import { CLANG_GRAMMAR } from "../../../support/options/clang_grammar.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { writeOutput } from "../../../support/tool_files.ts";
import { inlineAlways } from "../../hlsl/always_inline.ts";
import { type CheckedSource, emitModule } from "../../hlsl/compile.ts";
import { SEVERITIES, verifyDiagnostics } from "../../hlsl/diagnostics/verify.ts";
import {
  type LanguageOptions,
  languageVersion,
  LATEST_SHADER_MODEL,
  versionName,
} from "../../hlsl/options.ts";
import { optimizeTrivialFunctions, requireNoLifetimes } from "../../hlsl/optimized.ts";
import { metadataString, metadataTuple } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { shaderTarget } from "../../ir/target/triple.ts";
import { printModule } from "../../text/print_module.ts";
import { verifyModule } from "../../verify/verify_module.ts";
import {
  checkInput,
  COMMON_OPTIONS,
  commonLanguage,
  type CommonMetadata,
  commonMetadata,
  inputOf,
  NEEDS_OF_16_BITS,
  reportOrStop,
} from "./request.ts";

/** The last one given counts. */
const ACTIONS: OptionTable = {
  "emit-llvm": { help: "Write IR" },
  "emit-llvm-only": { help: "Make IR, but write nothing" },
  "fsyntax-only": { help: "Only check the source (the default)" },
  "S": {},
};

/** These change no diagnostic, but would change Clang's IR. */
const UNEMITTED: OptionTable = { "fmath-errno": {}, "ffp-contract=on": {} };

const DRIVER = "Clang's driver: use clang -cc1 or clang-dxc";
const SPIRV = "HLSL for SPIR-V";

const SPEC: CommandSpec = {
  overview: "Compiles HLSL to LLVM IR",
  usage: "<input file>",
  example: "lowlit clang -cc1 -triple dxil-pc-shadermodel6.6-library -emit-llvm -o - a.hlsl",
  grammar: CLANG_GRAMMAR,
  options: {
    "cc1": { help: "Run the front end; it must come first" },
    "triple": { value: "triple", joined: true, help: "The shader model and the stage" },
    "triple=": { aliasOf: "triple", joined: "always" },
    ...ACTIONS,
    "o": { value: "filename", joined: true, help: "Write to this file; - is the standard output" },
    "x": { value: "language", joined: true, help: "hlsl, for a file with another ending" },
    "std=hlsl": { value: "year", joined: "always", help: "The language's year" },
    "hlsl-entry": { value: "name", joined: true, help: "The entry function" },
    "finclude-default-header": { help: "Declare float4, abs and the rest of the library" },
    "fhlsl-strict-availability": { help: "Check availability in every function" },
    "fdx-rootsignature-version=rootsig_1_": {
      value: "0|1|2",
      joined: "always",
      accepts: ["0", "1", "2"],
    },
    "fnative-half-type": { help: "Give half 16 bits" },
    "fnative-int16-type": { help: "Declare int16_t" },
    "fmatrix-memory-layout=": {
      value: "order",
      joined: "always",
      accepts: ["row-major", "column-major"],
      help: "row-major or column-major",
    },
    "disable-llvm-passes": { help: "Do not inline" },
    "disable-llvm-optzns": { aliasOf: "disable-llvm-passes" },
    "load-bool-from-mem=": { value: "way", joined: "always", accepts: ["nonzero", "truncate"] },
    "O": { value: "level", joined: "always", accepts: ["0", "1", "2", "3"], help: "Optimize" },
    "verify": { help: "Compare the diagnostics with the source's comments" },
    "verify=": { value: "prefixes", joined: "always", commaSeparated: true },
    "verify-ignore-unexpected": {},
    "verify-ignore-unexpected=": {
      value: "kinds",
      joined: "always",
      commaSeparated: true,
      accepts: SEVERITIES,
    },
    ...COMMON_OPTIONS,
    "internal-isystem": { aliasOf: "I", joined: true },
    ...UNEMITTED,
    // These choose among Clang's own workings, or say what is so already.
    "fexperimental-new-constant-interpreter": {},
    "nostdsysteminc": {},
    "fno-rounding-math": {},
    "fdx-no-source-metadata": {},
  },
  maxPositionals: Infinity,
  lacks(name, options) {
    if (!options.flag("cc1")) return DRIVER;
    return options.value("triple")?.startsWith("spirv") ? SPIRV : `flag -${name}`;
  },
};

/** Clang's front end. */
export const clang: Tool = commandTool(SPEC, (call, options) => {
  if (options.given[0]?.name !== "cc1") throw new NotImplemented(DRIVER);
  const input = inputOf(options) ?? "-";
  const language = languageOf(call, options);
  const metadata = commonMetadata(options, [1, 8]);
  const action = lastOf(ACTIONS, options) ?? "fsyntax-only";
  if (action === "S") throw new NotImplemented("flag -S");
  const prefixes = prefixesOf(options);
  const checked = checkInput(call, input, language);
  const { unjudged, hasErrors } = checked.reporter;
  // Where no IR is written, all that the exit code says is that Clang would not complain.
  const isJudged = action !== "emit-llvm" ||
    language.warnings.some((flag) => /^error(=|$)/.test(flag));
  // Without -verify, an error decides the verdict whatever else Clang would say.
  if (unjudged && (prefixes.length > 0 || (!hasErrors && isJudged))) throw unjudged;
  if (prefixes.length > 0) verifyOrStop(call, checked, prefixes, options);
  else reportOrStop(call, checked);
  if (action === "fsyntax-only" || hasErrors) return;
  const module = generate(checked, options, metadata, action === "emit-llvm");
  if (action !== "emit-llvm") return;
  const beside = input === "-" ? input : `${input.replace(/\.\w+$/, "")}.ll`;
  writeOutput(call, options.value("o") ?? beside, printModule(module));
});

function lastOf(group: OptionTable, { given }: Options): string | undefined {
  return given.findLast(({ name }) => Object.hasOwn(group, name))?.name;
}

/** None without `-verify`. */
function prefixesOf(options: Options): string[] {
  const given = options.values("verify=");
  const wrong = given.find((prefix) => !/^[A-Za-z][\w-]*$/.test(prefix));
  if (wrong !== undefined) throw new InputError(`invalid value '${wrong}' in '-verify='`);
  return options.flag("verify") ? ["expected", ...given] : [...given];
}

function targetOf(options: Options): Pick<LanguageOptions, "shaderModel" | "stage"> {
  const triple = options.value("triple") ?? "";
  const { isDxil, shaderModel, stage } = shaderTarget(triple, LATEST_SHADER_MODEL.minor);
  if (triple.startsWith("spirv")) throw new NotImplemented(SPIRV);
  if (!isDxil) throw new NotImplemented("HLSL for a target other than DirectX");
  if (triple.endsWith("rootsignature")) throw new NotImplemented("the rootsignature target");
  const language = options.value("x") ?? /\.(\w+)$/.exec(options.positionals[0] ?? "")?.[1];
  if (language !== "hlsl") throw new NotImplemented("a language other than HLSL");
  if (shaderModel.major > 6 || shaderModel.minor > LATEST_SHADER_MODEL.minor) {
    throw new NotImplemented(`shader model ${shaderModel.major}.${shaderModel.minor}`);
  }
  if (stage && shaderModel.major !== 0) return { shaderModel, stage };
  const need = stage ? "model is required as OS" : "stage is required as environment";
  throw new InputError(`shader ${need} in target '${triple}' for HLSL code generation`);
}

function languageOf(call: ToolCall, options: Options): LanguageOptions {
  const common = commonLanguage(call, options);
  const year = options.value("std=hlsl");
  const version = year ? languageVersion(year) : common.version;
  if (!version) throw new InputError(`invalid value 'hlsl${year}' in '-std=hlsl${year}'`);
  const target = targetOf(options);
  const { major, minor } = target.shaderModel;
  const hasNativeHalf = options.flag("fnative-half-type");
  const hasInt16 = options.flag("fnative-int16-type");
  if ((hasNativeHalf || hasInt16) && (major < 6 || minor < 2)) {
    throw new InputError(
      `${NEEDS_OF_16_BITS}, but HLSL Version is '${versionName(version)}' ` +
        `and shader model is '${major}.${minor}'`,
    );
  }
  const entry = options.value("hlsl-entry");
  return {
    ...common,
    ...target,
    version,
    entry: entry ?? common.entry,
    isEntryNamed: entry !== undefined,
    hasDefaultHeader: options.flag("finclude-default-header"),
    hasStrictAvailability: options.flag("fhlsl-strict-availability"),
    rootSignatureMinor: Number(
      options.value("fdx-rootsignature-version=rootsig_1_") ?? common.rootSignatureMinor,
    ),
    hasNativeHalf,
    hasInt16,
    isRowMajor: options.value("fmatrix-memory-layout=") === "row-major",
    followsClang: true,
    statesDefaultFlags: true,
  };
}

function verifyOrStop(
  call: ToolCall,
  { reporter: { diagnostics, sources }, comments }: CheckedSource,
  prefixes: string[],
  options: Options,
): void {
  const ignored = options.flag("verify-ignore-unexpected")
    ? SEVERITIES
    : options.values("verify-ignore-unexpected=");
  const problems = verifyDiagnostics(diagnostics, comments, sources, { prefixes, ignored });
  call.stderr.write(problems);
  if (problems) throw new Stopped();
}

/** @param isWritten Whether the IR is shown, and so must be Clang's in every detail. */
function generate(
  checked: CheckedSource,
  options: Options,
  metadata: CommonMetadata,
  isWritten: boolean,
): Module {
  const { major, minor } = checked.options.shaderModel;
  const isOptimized = (options.value("O") ?? "0") !== "0";
  const runsPasses = !options.flag("disable-llvm-passes");
  const module = emitModule(checked, {
    ...metadata,
    triple: options.value("triple")!.replace(/^dxil-/, `dxilv1.${major === 6 ? minor : 0}-`)
      .replace(/^([^-]+)--/, "$1-unknown-"),
    isFast: true,
    isOptimized,
    truncatesBools: options.value("load-bool-from-mem=") === "truncate",
  });
  const { context } = module;
  module.ensureNamedMetadata("llvm.ident").push(
    metadataTuple(context, [metadataString(context, "lowlit")]),
  );
  const unemitted = lastOf(UNEMITTED, options);
  if (isWritten && unemitted) throw new NotImplemented(`flag -${unemitted}`);
  if (isWritten && isOptimized && !runsPasses) requireNoLifetimes(module);
  if (runsPasses) inlineAlways(module);
  if (isWritten && isOptimized && runsPasses) optimizeTrivialFunctions(module);
  const complaints = verifyModule(module);
  if (complaints) throw new Error(`the front end made a broken module: ${complaints}`);
  return module;
}
