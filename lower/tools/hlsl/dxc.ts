// `clang-dxc`: from HLSL to a validated and signed container, with DXC's flags.

import type { Bytes } from "../../../support/bytes.ts";
import { InputError, NotImplemented, Stopped } from "../../../support/errors.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { writeOutput } from "../../../support/tool_files.ts";
import { emitModule } from "../../hlsl/compile.ts";
import {
  dxcLanguage,
  HLSL_2021,
  languageVersion,
  profileTarget,
  tripleFor,
} from "../../hlsl/options.ts";
import type { Module } from "../../ir/module.ts";
import { ErrorSink } from "../../manager/errors.ts";
import { PassManager } from "../../manager/pass_manager.ts";
import { batch } from "../../manager/pipeline_text.ts";
import { assemblyOf, containerOf, loweringPasses } from "../../passes/pipeline/code_generator.ts";
import { signed } from "../../validate/container/signature.ts";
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

const USAGE = `OVERVIEW: Compiles HLSL to a signed DXContainer

USAGE: clang-dxc -T <profile> [options] <input file>

OPTIONS:
  -T <profile>         The stage and shader model, such as cs_6_5 or lib_6_3
  -E <name>            The entry function; main by default
  -Fo <file>           Write the container
  -Fc <file>           Write the DXIL as text, which with neither flag goes to the standard output
  -enable-16bit-types  Give half 16 bits, and declare int16_t
  -Vd                  Neither validate nor sign

docs/hlsl.md has the other flags.
`;

interface Settings extends Request {
  profile?: Bytes;
  container?: Bytes;
  listing?: Bytes;
  isFast: boolean;
  isOptimized: boolean;
  validates: boolean;
}

const RULES: readonly FlagRule<Settings>[] = [
  ...COMMON_RULES,
  [/^T(.*)$/, (settings, profile) => settings.profile = profile],
  [/^E(.*)$/, ({ language }, name) => language.entry = name],
  [/^Fo(.*)$/, (settings, path) => settings.container = path],
  [/^Fc(.*)$/, (settings, path) => settings.listing = path],
  [/^HV(.*)$/, ({ language }, name) => {
    const version = languageVersion(name);
    if (!version) throw new InputError(`invalid value '${name}' in 'HV'`);
    // Those years differ in the values of `&&`, `||` and `?:`, and in the scope of a loop's variable.
    if (version < HLSL_2021) throw new NotImplemented(`HLSL ${name}`);
    Object.assign(language, dxcLanguage(version));
  }],
  [/^O([0-3d])$/, (settings, level) => settings.isOptimized = level !== "0" && level !== "d"],
  [/^Vd$/, (settings) => settings.validates = false],
  [/^Gis$/, (settings) => settings.isFast = false],
  [/^Zp([rc])$/, ({ language }, order) => language.isRowMajor = order === "r"],
  [/^enable-16bit-types$/, ({ language }) => language.hasNativeHalf = language.hasInt16 = true],
  [/^(?:fvk-.+|fspv-.+|nologo|Ges|Gf[ap]|Qstrip_(?:debug|reflect|priv)|-driver-mode=dxc)$/],
];

/** Clang's driver for DXC's command lines. */
export const clangDxc: Tool = driver(USAGE, (call) => {
  const settings = readSettings(call);
  const { language } = settings;
  const checked = checkInput(call, settings);
  reportOrStop(call, checked);
  const hasEntry = checked.program.definitions.some((definition) =>
    definition.kind === "function" && definition.func.entry
  );
  if (!hasEntry && language.stage !== "library") {
    throw new InputError(`missing entry point definition '${language.entry}'`);
  }
  lower(
    call,
    emitModule(checked, { ...settings, triple: tripleFor(language), discardsLocalNames: true }),
    settings,
  );
});

function readSettings(call: ToolCall): Settings {
  const settings: Settings = {
    ...newRequest(call.files),
    isFast: true,
    isOptimized: true,
    validates: true,
  };
  Object.assign(settings.language, dxcLanguage());
  const unknown = readFlags(call.args, RULES, settings);
  if (unknown) {
    throw new NotImplemented(
      unknown === "-spirv" ? "HLSL for SPIR-V" : `flag ${unknown.replace(/=.*/, "")}`,
    );
  }
  const { profile, language, inputs } = settings;
  if (profile === undefined) throw new InputError("target profile option (-T) is missing");
  const target = profileTarget(profile);
  if (!target) throw new InputError(`invalid profile : ${profile}`);
  if (inputs.length === 0) throw new InputError("no input files");
  Object.assign(language, target);
  if (language.hasInt16 && language.shaderModel.minor < 2) {
    throw new InputError(
      `'-enable-16bit-types' option requires target HLSL Version >= 2018 and shader model >= 6.2, but shader model is '6.${language.shaderModel.minor}'`,
    );
  }
  // A validator knows only the shader models up to its own number.
  if (!call.args.some((arg) => arg.startsWith("-validator-version"))) {
    settings.validatorVersion = [1, Math.max(8, language.shaderModel.minor)];
  }
  return settings;
}

function lower(
  call: ToolCall,
  module: Module,
  { container: path, listing, validates }: Settings,
): void {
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
