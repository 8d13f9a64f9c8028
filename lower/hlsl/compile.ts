// The front end from end to end: text, tokens, syntax tree, typed tree, IR.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { integerMetadata, metadataString, metadataTuple } from "../ir/metadata.ts";
import { Module } from "../ir/module.ts";
import { dataLayoutOf } from "../ir/target/data_layout.ts";
import { NOWHERE } from "./diagnostics/location.ts";
import { Reporter } from "./diagnostics/reporter.ts";
import { emitProgram } from "./emit/program.ts";
import type { EmitOptions } from "./emit/unit.ts";
import { builtInKind } from "./library/names.ts";
import { HLSL_202X, type LanguageOptions, versionName } from "./options.ts";
import { parseUnit } from "./parse/parse.ts";
import { preprocess } from "./preprocess/preprocessor.ts";
import { checkUnit } from "./sema/check.ts";
import { warnOfTokens } from "./sema/warnings/tokens.ts";
import type { Program } from "./typed/tree.ts";

const DATA_LAYOUT =
  "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";

/** How a module flag merges, as LLVM numbers it. */
const OVERRIDE = 4;

export interface CheckedSource {
  readonly name: Bytes;
  readonly options: LanguageOptions;
  /** Whole only if the reporter has no errors. */
  readonly program: Program;
  readonly reporter: Reporter;
  readonly comments: readonly Span[];
}

export interface ModuleOptions extends Omit<EmitOptions, "isLibrary" | "followsClang"> {
  readonly triple: Bytes;
  readonly isOptimized: boolean;
  readonly discardsLocalNames?: boolean;
  readonly validatorVersion: readonly number[];
  /** The names of further module flags that are set to 1, such as "dx.resmayalias". */
  readonly flags?: readonly string[];
}

/** Throws `NotImplemented` for HLSL that lowlit lacks. Mistakes go to the result's reporter. */
export function checkSource(name: Bytes, text: Bytes, options: LanguageOptions): CheckedSource {
  const reporter = new Reporter(options.warnings, options.followsClang);
  if (options.followsClang && options.version < HLSL_202X) {
    reporter.report("oldLanguage", NOWHERE, versionName(options.version));
  }
  const preprocessed = preprocess(name, text, options, reporter);
  if (options.followsClang) warnOfTokens(preprocessed, reporter);
  // As in Clang, a missing file ends it all, since every later error would follow from that one.
  const isFatal = reporter.diagnostics.some(({ id }) => id === "fileNotFound");
  const declarations = isFatal ? [] : parseUnit(preprocessed, builtInKind, reporter);
  const program = withinStack(name, () => checkUnit(declarations, options, reporter));
  return { name, options, program, reporter, comments: preprocessed.comments };
}

/** Depths that are each within their limit multiply, as when each instance of a template has a deep expression. */
function withinStack(name: Bytes, check: () => Program): Program {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
    throw new LimitExceeded("declarations that depend on one another too deeply", name);
  }
}

/** For a source without errors. */
export function emitModule(
  { name, options, program, reporter }: CheckedSource,
  settings: ModuleOptions,
): Module {
  if (reporter.uncompilable) throw reporter.uncompilable;
  const module = new Module(name);
  const { context } = module;
  context.discardsLocalNames = settings.discardsLocalNames ?? false;
  module.triple = settings.triple;
  module.layout = dataLayoutOf(DATA_LAYOUT);
  emitProgram(program, module, reporter, {
    ...settings,
    followsClang: options.followsClang,
    isLibrary: options.stage === "library",
  });
  const integer = (value: number) => integerMetadata(context.i32, value);
  module.ensureNamedMetadata("dx.valver").push(
    metadataTuple(context, settings.validatorVersion.map(integer)),
  );
  const flags = [
    ...settings.isOptimized ? [] : ["dx.disable_optimizations"],
    ...options.hasNativeHalf && options.shaderModel.minor >= 2 ? ["dx.nativelowprec"] : [],
    ...settings.flags ?? [],
  ];
  for (const flag of flags) {
    const behaviour = flag === "dx.disable_optimizations" ? OVERRIDE : 1;
    module.ensureNamedMetadata("llvm.module.flags").push(
      metadataTuple(context, [integer(behaviour), metadataString(context, flag), integer(1)]),
    );
  }
  return module;
}
