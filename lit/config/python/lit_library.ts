// What lit gives a config: the `lit` package and the `lit_config` object, as far as local configs
// use them.

import { delimiter, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { statIfPresent } from "../../../support/files.ts";
import { literal } from "../../script/literal.ts";
import { isLlvmTool } from "../../tools/names.ts";
import { namedDirectories } from "../../tools/places.ts";
import { callerVariables } from "../defaults.ts";
import type { ConfigOptions } from "../settings.ts";
import { beyond, Refusal } from "./errors.ts";
import { escapeRegex } from "./library.ts";
import { getAttribute } from "./methods.ts";
import { getItem, setItem } from "./operators.ts";
import {
  asString,
  type Callable,
  Instance,
  isTrue,
  itemsOf,
  native,
  show,
  tuple,
  type Value,
} from "./values.ts";

/** `load` runs another config file on a config object. */
export function litConfigObject(
  options: ConfigOptions,
  load: (config: Value, path: Bytes) => void,
): Instance {
  const saying = (severity: "note" | "warning"): Callable =>
    native("message", (message) => options.onDiagnostic?.(severity, toText(show(message))));
  const giveUp = native("message", (message) => {
    throw new Refusal(show(message));
  });
  const params = [...options.params ?? []].map(([name, value]): [Bytes, Value] => [
    fromText(name),
    fromText(value),
  ]);
  return new Instance("lit_config", {
    params: new Map(params),
    note: saying("note"),
    warning: saying("warning"),
    error: giveUp,
    fatal: giveUp,
    load_config: native("config path", (config, path) => load(config, asString(path))),
    parallelism_groups: new Map(),
    maxIndividualTestTime: 0,
    maxIndividualTestTimeIsSupported: tuple([true, ""]),
    isWindows: false,
    useValgrind: false,
    debug: false,
    quiet: false,
  });
}

export function litPackage(
  config: Instance,
  litConfig: Instance,
  options: ConfigOptions,
): Instance {
  const which = (name: Value, paths: Value = null): Bytes | null => {
    const searched = paths ?? getItem(getAttribute(config, "environment"), "PATH");
    const tool = asString(name);
    if (Object.hasOwn(options.tools ?? {}, tool)) return fromText(resolve(options.tools![tool]));
    const directories = isLlvmTool(tool)
      ? namedDirectories(asString(searched), options).map(fromText)
      : asString(searched).split(delimiter);
    return findIn(directories, tool) ?? null;
  };
  const toolSubst = native(
    "key command? unresolved? extra_args?",
    (key, command = null, unresolved = "warn", extra_args = null) =>
      new Instance("ToolSubst", { key, command, unresolved, extra_args }),
  );
  return new Instance("lit", {
    formats: new Instance("lit.formats", {
      ShTest: native(
        "execute_external? extra_substitutions? preamble_commands?",
        (execute_external = false, extra_substitutions = [], preamble_commands = []) =>
          new Instance("ShTest", { execute_external, extra_substitutions, preamble_commands }),
      ),
    }),
    util: new Instance("lit.util", {
      which: native("command paths?", which),
      pythonize_bool: native(
        "value",
        (value) => typeof value === "string" ? /^(1|true|on|yes)$/i.test(value) : isTrue(value),
      ),
    }),
    llvm: new Instance("lit.llvm", {
      llvm_config: llvmConfigObject(config, litConfig, which),
      subst: new Instance("lit.llvm.subst", {
        ToolSubst: toolSubst,
        FindTool: native("name", (name) => new Instance("FindTool", { name })),
      }),
    }),
  });
}

function llvmConfigObject(
  config: Instance,
  litConfig: Instance,
  which: (name: Value) => Bytes | null,
): Instance {
  return new Instance("llvm_config", {
    config,
    lit_config: litConfig,
    use_lit_shell: true,
    use_llvm_tool: native(
      "name search_env? required? quiet?",
      (name, variable, required = false) => {
        const [named] = Object.values(callerVariables((one) => fromText(one) === variable));
        const path = named || which(name);
        if (path === null && isTrue(required)) throw new Refusal(`couldn't find '${show(name)}'`);
        return path;
      },
    ),
    with_environment: native("variable value append_path?", (name, value, prepends = false) => {
      const environment = getAttribute(config, "environment");
      if (!isTrue(prepends)) return setItem(environment, name, value);
      const old = (getAttribute(environment, "get") as Callable)([name, ""], new Map());
      const paths = [...(typeof value === "string" ? [value] : itemsOf(value)), old];
      setItem(environment, name, paths.map(asString).filter(Boolean).join(":"));
    }),
    add_tool_substitutions: native("tools search_dirs?", (tools, directories = null) => {
      const searched = typeof directories === "string" ? [directories] : itemsOf(directories ?? []);
      const substitutions = getAttribute(config, "substitutions");
      if (!Array.isArray(substitutions)) throw beyond("substitutions that are not a list");
      for (const tool of itemsOf(tools)) {
        substitutions.push(toolSubstitution(tool, searched.map(asString)));
      }
    }),
  });
}

function findIn(directories: readonly Bytes[], name: Bytes): Bytes | undefined {
  return directories.map((directory) => `${directory}/${name}`)
    .find((path) => statIfPresent(toText(path))?.isFile);
}

/** A tool that is not in `directories` keeps its bare name, for the shell to find or to miss. */
function toolSubstitution(tool: Value, directories: Bytes[]): Value {
  const field = (name: string): Value => typeof tool === "string" ? null : getAttribute(tool, name);
  const key = asString(field("key") ?? tool);
  let command = field("command");
  if (typeof command !== "string") {
    const name = command === null ? key.replace(/^%/, "") : asString(getAttribute(command, "name"));
    command = literal(findIn(directories, name) ?? name);
  }
  const words = [command, ...itemsOf(field("extra_args") ?? []).map(asString)];
  const start = /^\w/.test(key) ? "(?<![\\w./^<-])" : "";
  return tuple([`${start}${escapeRegex(key)}(?![\\w.-])`, words.join(" ")]);
}
