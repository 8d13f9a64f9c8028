// Runs a config among the globals and modules that lit gives it.

import { delimiter, dirname, resolve } from "node:path";
import {
  type Bytes,
  fromText,
  isUtf16,
  toText,
  withoutByteOrderMark,
} from "../../../support/bytes.ts";
import { errorReason, readFile } from "../../../support/files.ts";
import { isLlvmTool } from "../../tools/names.ts";
import { namedDirectories } from "../../tools/places.ts";
import { callerVariables, findExecutable, searchPath, siteOf } from "../defaults.ts";
import type { ConfigOptions, Toolchain } from "../settings.ts";
import { fillTemplate } from "../site/template.ts";
import { beyond, Raised, Refusal } from "./errors.ts";
import type { Runtime } from "./evaluator.ts";
import { Scope } from "./interpreter.ts";
import { builtIns } from "./library/builtins.ts";
import {
  litConfigObject,
  litPackage,
  refuseIgnoredSettings,
  SubstituteCaptures,
} from "./library/lit.ts";
import { LlvmHelpers } from "./library/llvm.ts";
import { standardModules, type Surroundings, SystemModule } from "./library/standard.ts";
import { getAttribute } from "./methods.ts";
import { parsePython } from "./read/statements.ts";
import type { Statement } from "./read/tree.ts";
import {
  asInteger,
  asPath,
  asString,
  dictOf,
  Instance,
  type Key,
  native,
  show,
  type Value,
} from "./values.ts";

export interface ConfigFile {
  readonly file: string;
  /** Whether it is a suite's own config, and not a local one. */
  readonly isTop: boolean;
  /** The template of the site config that would load it in a build tree. */
  readonly template?: string;
}

/** What a config has set, other than on the `config` object. */
interface Effects {
  readonly timeoutSeconds?: number;
  readonly retries?: number;
  readonly toolArguments: Iterable<string>;
}

export function runConfig(
  { file, isTop, template }: ConfigFile,
  config: Instance,
  toolchain: Toolchain,
  options: ConfigOptions,
): Effects {
  const surroundings = surroundingsOf(config, toolchain, options);
  const site = siteOf(toolchain, dirname(file));
  const helpers = new LlvmHelpers(config, site, surroundings);
  let isLoaded = false;
  const run = (target: Value, path: Bytes, text: Bytes): void => {
    const variables = { config: target, lit_config: litConfig, __file__: path };
    new Scope(path, outermost.runtime, new Map(Object.entries(variables)), outermost).runAsCall(
      parse(path, text),
    );
  };
  const load = (target: Value, path: Bytes): void => {
    // A template names the config by a path that is only guessed.
    if (template && !isLoaded) path = fromText(file);
    isLoaded = true;
    run(target, path, readSource(path));
  };
  const litConfig = litConfigObject(options.params, surroundings, load);
  const lit = litPackage(helpers.package(litConfig), surroundings);
  const outermost = globalScope(fromText(file), lit, surroundings);
  config.attributes.set(
    "load_from_path",
    native("path lit_config", (path) => load(config, asPath(path))),
  );

  if (template) {
    const text = fillTemplate(readSource(fromText(template)), template, site, toolchain, options);
    run(config, fromText(template), text);
  } else if (isTop && /\bllvm_config\b/.test(readSource(fromText(file)))) helpers.initialize();
  if (!isLoaded) load(config, fromText(file));

  refuseIgnoredSettings(litConfig);
  const count = (name: string): number | undefined =>
    asInteger(getAttribute(litConfig, name) ?? 0) || undefined;
  return {
    timeoutSeconds: count("maxIndividualTestTime"),
    retries: count("maxRetriesPerTest"),
    toolArguments: helpers.toolArguments,
  };
}

function surroundingsOf(
  config: Instance,
  toolchain: Toolchain,
  options: ConfigOptions,
): Surroundings {
  const variables = {
    ...callerVariables(() => true),
    PATH: searchPath(toolchain.directories, options),
  };
  return {
    environ: new Map<Key, Value>(Object.entries(variables)),
    python: toolchain.site.python_executable,
    say: (severity, message) => options.onDiagnostic?.(severity, toText(message)),
    which(name, path = asString(dictOf(getAttribute(config, "environment")).get("PATH") ?? "")) {
      if (Object.hasOwn(options.tools ?? {}, name)) return fromText(resolve(options.tools![name]));
      const isNamedOnly = isLlvmTool(name) || path === "";
      const directories = isNamedOnly
        ? namedDirectories(path, options)
        : toText(path).split(delimiter);
      return findExecutable(toText(name), directories) ?? null;
    },
  };
}

function globalScope(file: Bytes, lit: Instance, surroundings: Surroundings): Scope {
  const sys = new SystemModule(surroundings);
  const modules = new Map(Object.entries({ ...standardModules(sys), lit }));
  const runtime: Runtime = {
    steps: 0,
    callDepth: 0,
    importGuards: 0,
    importPath: (path) => {
      const [top, ...names] = path.split(".");
      if (modules.has(top)) return names.reduce(getAttribute, modules.get(top)!);
      // Such an import asks whether the module is installed.
      if (runtime.importGuards > 0 && !sys.hasModule(top)) {
        throw new Raised("ModuleNotFoundError", `No module named '${top}'`);
      }
      // A module that is never used should not fail the directory.
      if (names.length === 0) return new Instance(top, {});
      if (top === "typing") return new Instance(path, {});
      throw beyond(`the module '${top}'`);
    },
  };
  // lit runs configs among its own globals, and many use `os` or `sys` with no import.
  const globals = {
    ...builtIns(),
    ...Object.fromEntries(["lit", "os", "sys"].map((name) => [name, modules.get(name)!])),
    SubstituteCaptures,
    print: (values: Value[]): Value => {
      surroundings.say("note", values.map(show).join(" "));
      return null;
    },
  };
  return new Scope(file, runtime, new Map(Object.entries(globals)));
}

function readSource(file: Bytes): Bytes {
  try {
    return readFile(toText(file));
  } catch (error) {
    throw new Refusal(`cannot read ${file}: ${errorReason(error)}`);
  }
}

function parse(file: Bytes, text: Bytes): Statement[] {
  try {
    if (isUtf16(text)) throw new Refusal("the file is UTF-16; save it as UTF-8");
    return parsePython(`${withoutByteOrderMark(text).replace(/\r\n?/g, "\n")}\n`);
  } catch (error) {
    if (error instanceof Refusal) error.file = file;
    throw error;
  }
}
