// Applies one Python config to a directory.

import {
  type Bytes,
  fromText,
  isUtf16,
  toText,
  withoutByteOrderMark,
} from "../../../support/bytes.ts";
import { errorReason, readFile } from "../../../support/files.ts";
import { addedFeatures } from "../defaults.ts";
import type { ConfigOptions, Toolchain } from "../settings.ts";
import type { Directory } from "../directory.ts";
import { configObject, finishConfig, readPath, readSettings } from "./config_object.ts";
import { asRefusal, beyond, Refusal } from "./errors.ts";
import { type Runtime, Scope } from "./interpreter.ts";
import { builtIns, standardModules } from "./library.ts";
import { litConfigObject, litPackage } from "./lit_library.ts";
import { getAttribute } from "./methods.ts";
import { parsePython } from "./read_statements.ts";
import type { Statement } from "./tree.ts";
import { asInteger, asString, Instance, isTrue, native, show, type Value } from "./values.ts";

/** The directory after its config. If that fails, so do its tests, with the file and line. */
export function applyPythonConfig(
  directory: Directory,
  { file, isTop }: { file: string; isTop: boolean },
  toolchain: Toolchain,
  options: ConfigOptions,
): Directory {
  // lit gives a suite no features of its own, and a suite's conditions were written for that.
  const features = isTop ? addedFeatures(options) : directory.settings.features;
  const before = { ...directory.settings, features, entersHidden: true };
  try {
    const config = configObject({ ...directory, settings: before }, toolchain);
    const inheritedSuffixes = getAttribute(config, "suffixes");
    const timeout = runConfig(fromText(file), config, options);
    const keptSuffixes = getAttribute(config, "suffixes") === inheritedSuffixes;
    const settings = {
      ...readSettings(config, { ...before, detectsTests: before.detectsTests && keptSuffixes }),
      timeoutSeconds: timeout || before.timeoutSeconds,
      unsupported: isTrue(getAttribute(config, "unsupported"))
        ? before.unsupported ?? fromText(`${file} marks the directory as unsupported`)
        : undefined,
    };
    finishConfig(config);
    if (!isTop) return { ...directory, settings, python: config };
    const root = readPath(config, "test_source_root") ?? directory.path;
    return {
      suite: { name: toText(asString(getAttribute(config, "name"))), root },
      path: root,
      settings: { ...settings, execDirectory: readPath(config, "test_exec_root") },
      python: config,
    };
  } catch (thrown) {
    const error = asRefusal(thrown);
    const place = (error.file ?? fromText(file)) + (error.line ? `:${error.line}` : "");
    return { ...directory, settings: { ...before, fault: `${place}: ${error.message}` } };
  }
}

/** Runs a config on `config`. Returns the time limit that it set, or 0. */
function runConfig(file: Bytes, config: Instance, options: ConfigOptions): number {
  const load = (target: Value, path: Bytes): void => {
    const variables = { config: target, lit_config: litConfig, __file__: path };
    new Scope(path, runtime, new Map(Object.entries(variables)), outermost).runAsCall(parse(path));
  };
  const litConfig = litConfigObject(options, load);
  const modules = new Map(
    Object.entries({ ...standardModules(), lit: litPackage(config, litConfig, options) }),
  );
  const runtime: Runtime = {
    steps: 0,
    callDepth: 0,
    importGuards: 0,
    importPath: (path) => {
      const [top, ...names] = path.split(".");
      if (modules.has(top)) return names.reduce(getAttribute, modules.get(top)!);
      // A module that is never used should not fail the directory, unless the import itself asks
      // whether it is installed.
      if (names.length > 0 || runtime.importGuards > 0) throw beyond(`the module '${top}'`);
      return new Instance(top, {});
    },
  };
  const print = native("*", (...values) => {
    options.onDiagnostic?.("note", toText(values.map(show).join(" ")));
  });
  // lit runs configs among its own globals, and many use `os` or `sys` with no import.
  const globals = {
    ...builtIns(),
    ...Object.fromEntries(["lit", "os", "sys"].map((name) => [name, modules.get(name)!])),
    SubstituteCaptures: native("s", (template) => new Instance("SubstituteCaptures", { template })),
    print,
  };
  const outermost = new Scope(file, runtime, new Map(Object.entries(globals)));
  config.attributes.set(
    "load_from_path",
    native("path lit_config", (path) => load(config, asString(path))),
  );
  load(config, file);
  return asInteger(getAttribute(litConfig, "maxIndividualTestTime"));
}

function parse(file: Bytes): Statement[] {
  let text: Bytes;
  try {
    text = readFile(toText(file));
  } catch (error) {
    throw new Refusal(`cannot read ${file}: ${errorReason(error)}`);
  }
  try {
    if (isUtf16(text)) throw new Refusal("the file is UTF-16; save it as UTF-8");
    return parsePython(`${withoutByteOrderMark(text).replaceAll("\r\n", "\n")}\n`);
  } catch (error) {
    if (error instanceof Refusal) error.file = file;
    throw error;
  }
}
