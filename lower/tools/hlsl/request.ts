// What the two HLSL drivers share: what a command line asks for, and reading and checking the source.

import { type Bytes, isUtf16 } from "../../../support/bytes.ts";
import { reportingErrors } from "../../../support/command.ts";
import { InputError, Stopped } from "../../../support/errors.ts";
import type { Files } from "../../../support/files.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import { inputName, readBytes, readIfPossible } from "../../../support/tool_files.ts";
import { type CheckedSource, checkSource } from "../../hlsl/compile.ts";
import { renderDiagnostics } from "../../hlsl/diagnostics/render.ts";
import { DEFAULT_OPTIONS, type LanguageOptions } from "../../hlsl/options.ts";

/** The part of a command line that both drivers have. */
export interface Request {
  readonly inputs: Bytes[];
  readonly language: { -readonly [Key in keyof LanguageOptions]: LanguageOptions[Key] };
  /** Module flags to set. */
  readonly flags: string[];
  validatorVersion: number[];
}

/** A flag's pattern, and what it does with the pattern's groups. */
export type FlagRule<Settings> = readonly [
  pattern: RegExp,
  apply?: (settings: Settings, value: Bytes) => void,
];

export function newRequest(files: Files): Request {
  const readFile = (path: Bytes): Bytes | undefined => readIfPossible(files, path);
  return {
    inputs: [],
    language: { ...DEFAULT_OPTIONS, readFile },
    flags: [],
    validatorVersion: [1, 8],
  };
}

/** Clang's flags are not LLVM's `cl::opt` kind: a value may be joined to any of them. The patterns lack the first dash. */
export const COMMON_RULES: readonly FlagRule<Request>[] = [
  [/^D(.*)$/s, ({ language }, macro) => language.macros = [...language.macros, macro]],
  [/^U(.*)$/, ({ language }, macro) => language.macros = [...language.macros, `!${macro}`]],
  [
    /^(?:I|isystem)(.*)$/,
    ({ language }, path) => language.includeDirectories = [...language.includeDirectories, path],
  ],
  [/^WX$/, ({ language }) => language.warnings = [...language.warnings, "error"]],
  [/^W(.+)$/, ({ language }, flag) => language.warnings = [...language.warnings, flag]],
  [
    /^(?:w|no-warnings)$/,
    ({ language }) => language.warnings = [...language.warnings, "no-everything"],
  ],
  [/^res[-_]may[-_]alias$/, ({ flags }) => flags.push("dx.resmayalias")],
  [/^all[-_]resources[-_]bound$/, ({ flags }) => flags.push("dx.allresourcesbound")],
  [/^validator-version=?(.*)$/, (request, version) => {
    if (!/^\d+\.\d+$/.test(version)) {
      throw new InputError(
        `invalid validator version : ${version}; format of validator version is "<major>.<minor>" (ex:"1.4")`,
      );
    }
    request.validatorVersion = version.split(".").map(Number);
  }],
];

/** A group that matches nothing takes the next argument. Gives the first flag that no rule has. */
export function readFlags<Settings extends Request>(
  args: readonly Bytes[],
  rules: readonly FlagRule<Settings>[],
  settings: Settings,
): Bytes | undefined {
  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    if (!/^-./.test(arg)) {
      settings.inputs.push(arg);
      continue;
    }
    const rule = rules.find(([pattern]) => pattern.test(arg.slice(1)));
    if (!rule) return arg;
    const [, joined] = rule[0].exec(arg.slice(1))!;
    const value = joined === "" ? args[++at] : joined;
    if (joined === "" && value === undefined) {
      throw new InputError(`argument to '${arg}' is missing (expected 1 value)`);
    }
    rule[1]?.(settings, value);
  }
}

export function checkInput(call: ToolCall, { inputs, language }: Request): CheckedSource {
  if (inputs.length > 1) throw new InputError("cannot compile several inputs at once");
  const [path = "-"] = inputs;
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

export function driver(usage: Bytes, run: (call: ToolCall) => void): Tool {
  return (call) =>
    reportingErrors(call, () => {
      if (call.args.some((arg) => /^--?help$/.test(arg))) call.stdout.write(usage);
      else run(call);
    });
}
