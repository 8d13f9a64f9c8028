// What the two HLSL drivers share: their common flags, and reading and checking the source.

import { type Bytes, isUtf16 } from "../../../support/bytes.ts";
import { InputError, NotImplemented, Stopped } from "../../../support/errors.ts";
import type { Options, OptionTable } from "../../../support/options.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { inputName, readBytes, readIfPossible } from "../../../support/tool_files.ts";
import { type CheckedSource, checkSource, type ModuleOptions } from "../../hlsl/compile.ts";
import { renderDiagnostics } from "../../hlsl/diagnostics/render.ts";
import { DEFAULT_OPTIONS, type LanguageOptions } from "../../hlsl/options.ts";

export const COMMON_OPTIONS: OptionTable = {
  "D": { value: "macro[=text]", joined: true, help: "Define a macro" },
  "U": { value: "macro", joined: true, help: "Remove a macro" },
  "I": { value: "directory", joined: true, help: "Look here for included files" },
  "isystem": { aliasOf: "I", joined: true },
  "W": { value: "warning", joined: "always", help: "As in -Wshadow, -Wno-shadow and -Werror" },
  "WX": { help: "Make warnings errors" },
  "w": { help: "Give no warnings" },
  "no-warnings": { aliasOf: "w" },
  "res-may-alias": { help: "Assume that resources may alias" },
  "res_may_alias": { aliasOf: "res-may-alias" },
  "all-resources-bound": { help: "Assume that every resource is bound" },
  "all_resources_bound": { aliasOf: "all-resources-bound" },
  "validator-version": { value: "X.Y", joined: true, help: "The validator that the code is for" },
  "validator-version=": { aliasOf: "validator-version", joined: "always" },
};

export const NEEDS_OF_16_BITS =
  "'-enable-16bit-types' option requires target HLSL Version >= 2018 and shader model >= 6.2";

const MODULE_FLAGS = {
  "res-may-alias": "dx.resmayalias",
  "all-resources-bound": "dx.allresourcesbound",
};

/** The language as the common flags have it. The order of macros and of warnings matters. */
export function commonLanguage({ files }: ToolCall, options: Options): LanguageOptions {
  const macros: Bytes[] = [];
  const warnings: Bytes[] = [];
  for (const { name, value } of options.given) {
    if (name === "D") macros.push(value);
    else if (name === "U") macros.push(`!${value}`);
    else if (name === "W") warnings.push(value || "extra");
    else if (name === "WX") warnings.push("error");
    else if (name === "w") warnings.push("no-everything");
  }
  return {
    ...DEFAULT_OPTIONS,
    macros,
    warnings,
    includeDirectories: options.values("I"),
    workingDirectory: files.cwd,
    readFile: (path) => readIfPossible(files, path),
  };
}

export type CommonMetadata = Pick<ModuleOptions, "flags" | "validatorVersion">;

/** A validator knows only the shader models up to its own number. */
export function validatorFor({ shaderModel }: LanguageOptions): number[] {
  return [1, Math.max(8, shaderModel.minor)];
}

/** What the common flags put in the module's metadata. */
export function commonMetadata(
  options: Options,
  defaultValidator: readonly number[],
): CommonMetadata {
  const version = options.value("validator-version") ?? defaultValidator.join(".");
  if (!/^\d+\.\d+$/.test(version)) {
    throw new InputError(
      `invalid validator version : ${version}; ` +
        'format of validator version is "<major>.<minor>" (ex:"1.4")',
    );
  }
  return {
    flags: Object.entries(MODULE_FLAGS).flatMap(([name, flag]) => options.flag(name) ? flag : []),
    validatorVersion: version.split(".").map(Number),
  };
}

export function inputOf({ positionals }: Options): Bytes | undefined {
  // Clang takes both, and a flag that starts with a slash looks like a path.
  if (positionals.length > 1) throw new NotImplemented("several inputs, or flags written as /T");
  return positionals.at(0);
}

export function checkInput(call: ToolCall, path: Bytes, language: LanguageOptions): CheckedSource {
  const text = readBytes(call, path);
  if (isUtf16(text)) {
    throw new InputError(
      `UTF-16 byte order mark detected in '${path}', but encoding is not supported`,
    );
  }
  return checkSource(inputName(path), text, language);
}

/** Prints the diagnostics, and stops if there is an error among them. */
export function reportOrStop(call: ToolCall, { reporter }: CheckedSource): void {
  call.stderr.write(renderDiagnostics(reporter.diagnostics, reporter.sources));
  if (reporter.hasErrors) throw new Stopped();
}
