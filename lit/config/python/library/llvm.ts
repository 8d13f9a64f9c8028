// The package `lit.llvm`: the helpers with which LLVM-based projects set up tools and features.

import { type Bytes, toText } from "../../../../support/bytes.ts";
import { literal } from "../../../script/literal.ts";
import { hostFeatures } from "../../site/features.ts";
import { clangSubstitutions } from "../../site/substitutions.ts";
import type { Site } from "../../site/values.ts";
import { Refusal } from "../errors.ts";
import { getAttribute } from "../methods.ts";
import { setItem } from "../operators.ts";
import {
  asPath,
  asString,
  type Callable,
  dictOf,
  Instance,
  isTrue,
  itemsOf,
  native,
  NO_KEYWORDS,
  show,
  tuple,
  type Value,
} from "../values.ts";
import { PATH_TESTS } from "./os.ts";
import { escapeRegex, regexModule } from "./regex.ts";
import type { Surroundings } from "./standard.ts";
import { outputOf } from "./subprocess.ts";

const LINKERS = ["ld.lld", "lld-link", "ld64.lld", "wasm-ld"];

export class LlvmHelpers {
  /** The tools that have no path to substitute, since they run in process. */
  readonly toolArguments = new Set<string>();

  constructor(
    readonly config: Instance,
    readonly site: Site,
    readonly surroundings: Surroundings,
  ) {}

  package(litConfig: Instance): Instance {
    const ToolSubst = native(
      "key command? pre? post? verbatim? unresolved? extra_args?",
      (
        key,
        command = null,
        pre = ".-^/\\<",
        post = "-.",
        verbatim = false,
        unresolved = "warn",
        extra_args = null,
      ) => new Instance("ToolSubst", { key, command, pre, post, verbatim, unresolved, extra_args }),
    );
    const FindTool = native("name", (name) => new Instance("FindTool", { name }));
    const llvm_config = this.#llvmConfig(litConfig, ToolSubst);
    const initialize = native("lit_config test_config", () => this.initialize());
    return new Instance("lit.llvm", {
      llvm_config,
      initialize,
      subst: new Instance("lit.llvm.subst", { ToolSubst, FindTool }),
    });
  }

  /** Adds the features that follow from the site config, as the config now has it. */
  initialize(): void {
    const site = Object.entries(this.site).map(([name, probed]) => {
      const value = this.config.get(name) ?? null;
      return [
        name,
        typeof probed === "boolean" ? isTrue(value) : typeof value === "string" ? value : probed,
      ];
    });
    this.#call("available_features", "update", hostFeatures(Object.fromEntries(site)));
  }

  #llvmConfig(litConfig: Instance, ToolSubst: Callable): Instance {
    const { environ } = this.surroundings;
    const addTools = (tools: Value, directories: Value = null): void => {
      const searched = directories === null
        ? [this.config.get("llvm_tools_dir") ?? ""]
        : listOf(directories);
      for (const tool of itemsOf(tools)) {
        this.#addTool(
          typeof tool === "string" ? ToolSubst([tool], NO_KEYWORDS) : tool,
          searched.map(asPath),
        );
      }
    };
    return new Instance("llvm_config", {
      config: this.config,
      lit_config: litConfig,
      use_lit_shell: true,
      with_environment: native(
        "variable value append_path?",
        (name, value, prepends) => this.#setVariable(name, value, prepends),
      ),
      with_system_environment: native("variables append_path?", (names, prepends) => {
        for (const name of listOf(names).map(asString)) {
          if (environ.get(name)) this.#setVariable(name, environ.get(name)!, prepends);
        }
      }),
      clear_environment: native("variables", (names) => {
        for (const name of itemsOf(names)) this.#call("environment", "pop", name, null);
      }),
      add_tool_substitutions: native("tools search_dirs?", (tools, directories) => {
        addTools(tools, directories);
        return true;
      }),
      // The rest of what this defines in lit, such as `%python`, is always defined.
      use_default_substitutions: native("", () => void this.toolArguments.add("FileCheck")),
      add_err_msg_substitutions: native("", () => null),
      use_llvm_tool: native(
        "name search_env? required? quiet? search_paths? use_installed?",
        (name, variable = null, required = false, _, paths = null) =>
          environ.get(show(variable)) || this.#findTool(asString(name), paths, required),
      ),
      use_lld: native(
        "additional_tool_dirs? required? use_installed?",
        (paths = null, required = true) => {
          const found = LINKERS.filter((name) => this.#findTool(name, paths, required));
          addTools(found, paths ?? []);
          return found.length === LINKERS.length;
        },
      ),
      use_clang: native(
        "additional_tool_dirs? additional_flags? required? use_installed?",
        (paths = null, flags = [], required = true) => this.#useClang(paths, flags, required),
      ),
      feature_config: native("features", (features) => this.#askLlvmConfig(features)),
    });
  }

  /** Calls a method of one of the config's attributes. */
  #call(attribute: string, method: string, ...args: Value[]): Value {
    const callee = getAttribute(getAttribute(this.config, attribute), method);
    return (callee as Callable)(args, NO_KEYWORDS);
  }

  #setVariable(name: Value, value: Value, prepends: Value = false): void {
    if (isTrue(prepends)) {
      const added = listOf(value).map(asPath);
      const old = asString(this.#call("environment", "get", name, "")).split(":");
      value = [...new Set([...added, ...old])].filter(Boolean).join(":");
    }
    setItem(getAttribute(this.config, "environment"), name, value);
  }

  /** In the given directories, or else in those of the flags. */
  #findTool(name: Bytes, paths: Value, required: Value): Bytes | null {
    const path = this.#inDirectories(name, listOf(paths ?? []).map(asPath)) ??
      this.surroundings.which(name, "");
    if (path === null && isTrue(required)) {
      throw new Refusal(`couldn't find '${name}'; name its directory with --tools`);
    }
    return path;
  }

  #inDirectories(name: Bytes, directories: readonly Bytes[]): Bytes | undefined {
    return directories.filter(Boolean).map((directory) => `${directory}/${name}`).find(
      PATH_TESTS.isfile,
    );
  }

  /** A tool that is not found keeps its bare name, for the shell to find or to miss. */
  #addTool(tool: Value, directories: readonly Bytes[]): void {
    const field = (name: string): Value => getAttribute(tool, name);
    const key = asString(field("key"));
    let command = field("command");
    if (command === null || command instanceof Instance && command.name === "FindTool") {
      const name = command === null
        ? key.replace(/^%/, "")
        : asString(getAttribute(command, "name"));
      const path = this.#findTool(name, [...directories], false);
      if (path === null && field("unresolved") === "ignore") return;
      if (path === null && name === "FileCheck") this.toolArguments.add(name);
      command = literal(path ?? name);
    }
    const words = [show(command), ...itemsOf(field("extra_args") ?? []).map(asString)];
    const pattern = isTrue(field("verbatim"))
      ? key
      : wordPattern(key, asString(field("pre") ?? ""), asString(field("post") ?? ""));
    this.#call("substitutions", "append", tuple([pattern, words.join(" ")]));
  }

  #useClang(paths: Value, flags: Value, required: Value): void {
    const clang = this.surroundings.environ.get("CLANG") ||
      this.#findTool("clang", paths, required);
    this.config.attributes.set("clang", clang);
    if (clang === null) return;
    const resources = this.#output([clang, "-print-resource-dir"]).trim();
    const extra = itemsOf(flags).map((flag) => ` ${asString(flag)}`).join("");
    for (
      const [pattern, command] of clangSubstitutions(toText(asString(clang)), toText(resources))
    ) {
      this.#call("substitutions", "append", tuple([pattern, command + extra]));
    }
  }

  /** Each item pairs a flag of `llvm-config` with a function, or with features by regex. */
  #askLlvmConfig(features: Value): void {
    const program = this.#findTool("llvm-config", [this.config.get("llvm_tools_dir") ?? ""], true);
    const search = regexModule().get("search") as Callable;
    for (const [flag, rule] of itemsOf(features).map(itemsOf)) {
      const answer = this.#output([program, flag]).trim();
      const found = typeof rule === "function"
        ? rule([answer], NO_KEYWORDS)
        : [...dictOf(rule)].filter(([regex]) => search([regex, answer], NO_KEYWORDS)).map((
          [, name],
        ) => name);
      this.#call("available_features", "update", found);
    }
  }

  #output(argv: Value[]): Bytes {
    return outputOf(argv, this.surroundings.which, this.surroundings.environ);
  }
}

function listOf(value: Value): Value[] {
  return Array.isArray(value) || value instanceof Set ? [...value] : [value];
}

/** Matches a whole word, but not next to one of the characters `before` and `after`. */
function wordPattern(key: Bytes, before: Bytes, after: Bytes): Bytes {
  const not = (look: string, characters: Bytes): Bytes =>
    characters && `(?${look}[${escapeRegex(characters)}])`;
  const [, marks, word] = /^(\W*)(.*)/s.exec(key)!;
  return `${not("<!", before)}${marks}\\b${word.replaceAll("+", "\\+")}(?!\\w)${not("!", after)}`;
}
