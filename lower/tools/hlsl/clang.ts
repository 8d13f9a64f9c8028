// `clang -cc1`, for HLSL and the DirectX target.

import type { Bytes } from "../../../support/bytes.ts";
import { InputError, NotImplemented, Stopped } from "../../../support/errors.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { writeOutput } from "../../../support/tool_files.ts";
import { inlineAlways } from "../../hlsl/always_inline.ts";
import { type CheckedSource, emitModule } from "../../hlsl/compile.ts";
import { SEVERITIES, verifyDiagnostics } from "../../hlsl/diagnostics/verify.ts";
import { languageVersion, LATEST_SHADER_MODEL, versionName } from "../../hlsl/options.ts";
import { optimizeTrivialFunctions, requireNoLifetimes } from "../../hlsl/optimized.ts";
import { metadataString, metadataTuple } from "../../ir/metadata.ts";
import { shaderTarget } from "../../ir/target/triple.ts";
import { printModule } from "../../text/print_module.ts";
import { verifyModule } from "../../verify/verify_module.ts";
import {
  checkInput,
  COMMON_RULES,
  driver,
  type FlagRule,
  newRequest,
  readFlags,
  reportOrStop,
  type Request,
} from "./request.ts";

const USAGE = `OVERVIEW: Compiles HLSL to LLVM IR

USAGE: clang -cc1 -triple dxil-pc-shadermodel6.6-library [options] <input file>

OPTIONS:
  -emit-llvm, -emit-llvm-only, -fsyntax-only  Write IR, make it but write nothing, or only check
  -o <file>                                   Write to this file; - is the standard output
  -disable-llvm-passes                        Do not inline
  -finclude-default-header                    Declare float4, abs and the rest of the library
  -verify[=<prefixes>]                        Compare the diagnostics with the source's comments

docs/hlsl.md has the other flags.
`;

interface Settings extends Request {
  triple: Bytes;
  action: string;
  output?: Bytes;
  inputLanguage?: string;
  runsPasses: boolean;
  isOptimized: boolean;
  truncatesBools?: boolean;
  /** A flag that changes no diagnostic, but would change Clang's IR. */
  unemitted?: string;
  /** Undefined without `-verify`. */
  prefixes?: string[];
  ignored: readonly string[];
}

const RULES: readonly FlagRule<Settings>[] = [
  ...COMMON_RULES,
  [/^triple=?(.*)$/, (settings, triple) => settings.triple = triple],
  [/^(emit-llvm|emit-llvm-only|fsyntax-only|S)$/, (settings, action) => settings.action = action],
  [/^o(.*)$/, (settings, path) => settings.output = path],
  [/^x(.*)$/, (settings, name) => settings.inputLanguage = name],
  [/^std=hlsl(.+)$/, ({ language }, name) => {
    const version = languageVersion(name);
    if (!version) throw new InputError(`invalid value 'hlsl${name}' in '-std=hlsl${name}'`);
    language.version = version;
  }],
  [
    /^hlsl-entry(.*)$/,
    ({ language }, entry) => Object.assign(language, { entry, isEntryNamed: true }),
  ],
  [/^finclude-default-header$/, ({ language }) => language.hasDefaultHeader = true],
  [/^fhlsl-strict-availability$/, ({ language }) => language.hasStrictAvailability = true],
  [
    /^fdx-rootsignature-version=rootsig_1_([012])$/,
    ({ language }, minor) => language.rootSignatureMinor = Number(minor),
  ],
  [/^fnative-half-type$/, ({ language }) => language.hasNativeHalf = true],
  [/^fnative-int16-type$/, ({ language }) => language.hasInt16 = true],
  [
    /^fmatrix-memory-layout=(row|column)-major$/,
    ({ language }, order) => language.isRowMajor = order === "row",
  ],
  [/^disable-llvm-(?:passes|optzns)$/, (settings) => settings.runsPasses = false],
  [
    /^load-bool-from-mem=(nonzero|truncate)$/,
    (settings, way) => settings.truncatesBools = way === "truncate",
  ],
  [/^O([0-3])$/, (settings, level) => settings.isOptimized = level !== "0"],
  [
    /^verify(?:=(.+))?$/,
    (settings, names = "expected") =>
      settings.prefixes = [...settings.prefixes ?? [], ...names.split(",")],
  ],
  [
    /^verify-ignore-unexpected(?:=(.+))?$/,
    (settings, kinds) =>
      settings.ignored = [...settings.ignored, ...kinds?.split(",") ?? SEVERITIES],
  ],
  [/^(fmath-errno|ffp-contract=on)$/, (settings, flag) => settings.unemitted = flag],
  // These choose among Clang's own workings, or say what is so already.
  [/^(?:cc1|fexperimental-new-constant-interpreter|std=hlsl|nostdsysteminc|fno-rounding-math|fdx-no-source-metadata)$/],
  [
    /^internal-isystem(.*)$/,
    ({ language }, path) => language.includeDirectories = [...language.includeDirectories, path],
  ],
];

/** Clang's front end. */
export const clang: Tool = driver(USAGE, (call) => {
  const settings = readSettings(call);
  const checked = checkInput(call, settings);
  const { doubt, hasErrors } = checked.reporter;
  // Without -verify, an error decides the verdict whatever else Clang would say.
  if (doubt && (settings.prefixes || (!hasErrors && judgesDiagnostics(settings)))) throw doubt;
  if (!settings.prefixes) reportOrStop(call, checked);
  else {
    const { reporter: { diagnostics, sources }, comments } = checked;
    const problems = verifyDiagnostics(diagnostics, comments, sources, {
      prefixes: settings.prefixes,
      ignored: settings.ignored,
    });
    call.stderr.write(problems);
    if (problems) throw new Stopped();
  }
  if (settings.action !== "fsyntax-only" && !hasErrors) {
    generate(call, checked, settings);
  }
});

function judgesDiagnostics({ action, language }: Settings): boolean {
  return action === "fsyntax-only" || language.warnings.some((flag) => /^error(=|$)/.test(flag));
}

function readSettings(call: ToolCall): Settings {
  if (call.args[0] !== "-cc1") {
    throw new NotImplemented("Clang's driver: use clang -cc1 or clang-dxc");
  }
  const settings: Settings = {
    ...newRequest(call.files),
    triple: "",
    action: "fsyntax-only",
    runsPasses: true,
    isOptimized: false,
    ignored: [],
  };
  settings.language.hasDefaultHeader = false;
  settings.language.followsClang = true;

  settings.language.statesDefaultFlags = true;
  const unknown = readFlags(call.args, RULES, settings);
  const { isDxil, shaderModel, stage } = shaderTarget(settings.triple, LATEST_SHADER_MODEL.minor);
  // No flag after an unknown one has been read.
  if (unknown && !settings.triple.startsWith("spirv")) {
    throw new NotImplemented(`flag ${unknown.replace(/=.*/, "")}`);
  }
  if (!isDxil) {
    throw new NotImplemented(
      `HLSL for ${settings.triple.startsWith("spirv") ? "SPIR-V" : "a target other than DirectX"}`,
    );
  }
  if (settings.triple.endsWith("rootsignature")) {
    throw new NotImplemented("the rootsignature target");
  }
  if (
    (settings.language.hasNativeHalf || settings.language.hasInt16) &&
    (shaderModel.major < 6 || shaderModel.minor < 2)
  ) {
    const { version } = settings.language;
    throw new InputError(
      `'-enable-16bit-types' option requires target HLSL Version >= 2018 and shader model >= 6.2, but HLSL Version is '${
        versionName(version)
      }' and shader model is '${shaderModel.major}.${shaderModel.minor}'`,
    );
  }
  if (settings.action === "S") throw new NotImplemented("flag -S");
  if ((settings.inputLanguage ?? /\.(\w+)$/.exec(settings.inputs[0] ?? "")?.[1]) !== "hlsl") {
    throw new NotImplemented("a language other than HLSL");
  }
  if (!stage || shaderModel.major === 0) {
    throw new InputError(
      `${
        stage ? "shader model is required as OS" : "shader stage is required as environment"
      } in target '${settings.triple}' for HLSL code generation`,
    );
  }
  Object.assign(settings.language, { shaderModel, stage });
  return settings;
}

function generate(call: ToolCall, checked: CheckedSource, settings: Settings): void {
  const { action, runsPasses, isOptimized, inputs: [input = "-"], language } = settings;
  const triple = settings.triple.replace(
    /^dxil-/,
    `dxilv1.${language.shaderModel.major === 6 ? language.shaderModel.minor : 0}-`,
  ).replace(/^([^-]+)--/, "$1-unknown-");
  const module = emitModule(checked, {
    ...settings,
    triple,
    isFast: true,
  });
  const { context } = module;
  module.ensureNamedMetadata("llvm.ident").push(
    metadataTuple(context, [metadataString(context, "lowlit")]),
  );
  if (action === "emit-llvm" && settings.unemitted) {
    throw new NotImplemented(`flag -${settings.unemitted}`);
  }
  if (action === "emit-llvm" && isOptimized && !runsPasses) requireNoLifetimes(module);
  if (runsPasses) inlineAlways(module);
  if (runsPasses && isOptimized && action === "emit-llvm") optimizeTrivialFunctions(module);
  const complaints = verifyModule(module);
  if (complaints) throw new Error(`the front end made a broken module: ${complaints}`);
  if (action === "emit-llvm") {
    writeOutput(
      call,
      settings.output ?? (input === "-" ? input : `${input.replace(/\.\w+$/, "")}.ll`),
      printModule(module),
    );
  }
}
