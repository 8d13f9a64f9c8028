// Settings as the `config` object that Python reads and changes, and back again.

import { resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import type { Substitution } from "../../script/definitions.ts";
import { siteOf } from "../defaults.ts";
import type { ConfigOptions, Settings, Toolchain } from "../settings.ts";
import { wordsOf } from "../site/values.ts";
import type { Directory } from "../directory.ts";
import { beyond, Raised, Refusal } from "./errors.ts";
import { shTest } from "./library/lit.ts";
import { getAttribute } from "./methods.ts";
import {
  asInteger,
  asPath,
  asString,
  deepCopy,
  dictOf,
  Instance,
  isTrue,
  itemsOf,
  setOf,
  tuple,
  typeName,
  type Value,
} from "./values.ts";

/** `-D NAME=VALUE` supplies an attribute that only a site config would have set. */
class ConfigObject extends Instance {
  constructor(readonly params: ReadonlyMap<string, string> = new Map()) {
    super("config", {}, false);
  }

  override get(name: string): Value | undefined {
    const given = this.attributes.has(name) ? undefined : this.params.get(name);
    return given === undefined ? super.get(name) : fromText(given);
  }
}

/** The `config` of a directory, as a copy that its own config is free to change. */
export function configObject(
  directory: Directory,
  toolchain: Toolchain,
  { params }: ConfigOptions,
): Instance {
  const attributes = directory.python?.attributes ?? initialAttributes(directory, toolchain);
  const config = new ConfigObject(params);
  const copies = new Map<Value, Value>();
  for (const [name, value] of attributes) config.attributes.set(name, deepCopy(value, copies));
  // As in lit, where a directory's config is a copy of its parent's and not a child of it.
  config.attributes.set("root", config).set("parent", null);
  return config;
}

function initialAttributes(
  { suite, settings }: Directory,
  toolchain: Toolchain,
): Map<string, Value> {
  const site = siteOf(toolchain, suite.root);
  return new Map(Object.entries<Value>({
    name: fromText(suite.name),
    suffixes: new Set(settings.suffixes.map(fromText)),
    excludes: new Set(settings.excludes.map(fromText)),
    available_features: new Set(settings.features),
    limit_to_features: new Set(),
    substitutions: settings.substitutions.map(([pattern, template]) =>
      tuple([pattern, new Instance("SubstituteCaptures", { template })])
    ),
    environment: new Map(Object.entries(settings.environment)),
    pipefail: settings.pipefail,
    unsupported: false,
    standalone_tests: false,
    recursiveExpansionLimit: null,
    parallelism_group: null,
    test_format: shTest(),
    test_source_root: fromText(suite.root),
    test_exec_root: null,
    maxIndividualTestTime: null,
    ...site,
    targets: new Set(wordsOf(site.targets_to_build)),
    llvm_bindings: site.llvm_bindings.split(/[ ;,]/),
  }));
}

/** What a config object says, over the settings that it started from. */
export function readSettings(config: Instance, before: Settings): Settings {
  const read = <Result>(name: string, convert: (value: Value) => Result): Result => {
    try {
      return convert(config.attributes.get(name) ?? null);
    } catch (error) {
      throw error instanceof Raised ? new Refusal(`config.${name}: ${error.detail}`) : error;
    }
  };
  const strings = (value: Value): Bytes[] => itemsOf(value).map(asString);
  const count = (value: Value): number | undefined => value === null ? undefined : asInteger(value);
  const isStandalone = read("standalone_tests", isTrue);
  const extra = read("test_format", (format) => formatField(format, "extra_substitutions"));
  return {
    ...before,
    suffixes: isStandalone ? [] : read("suffixes", strings).map(toText),
    detectsTests: before.detectsTests && !isStandalone,
    excludes: read("excludes", strings).map(toText),
    features: read("available_features", strings),
    limitToFeatures: read("limit_to_features", strings),
    substitutions: read(
      "substitutions",
      (pairs) => [...extra, ...itemsOf(pairs)].map(substitution),
    ),
    preamble: read("test_format", (format) => strings(formatField(format, "preamble_commands"))),
    environment: read(
      "environment",
      (variables) => Object.fromEntries([...dictOf(variables)].map((pair) => pair.map(asPath))),
    ),
    usesBash: read(
      "test_format",
      (format) => format !== null && isTrue(getAttribute(format, "execute_external")),
    ),
    pipefail: read("pipefail", isTrue),
    recursiveExpansionLimit: read("recursiveExpansionLimit", count),
    retries: read("test_retry_attempts", count) ?? before.retries,
    timeoutSeconds: read("maxIndividualTestTime", count) ?? before.timeoutSeconds,
    isSerial: read("parallelism_group", isTrue),
  };
}

/** lit makes sets of these once a config has run, so that those below can `add` to them. */
export function finishConfig(config: Instance): void {
  for (const name of ["suffixes", "excludes"]) {
    config.attributes.set(name, setOf(getAttribute(config, name)));
  }
}

/** A directory that a config names, if it does. */
export function readPath(config: Instance, name: string): string | undefined {
  const path = getAttribute(config, name);
  return path === null ? undefined : resolve(toText(asPath(path)));
}

function formatField(format: Value, name: string): Value[] {
  if (format === null) return [];
  if (typeName(format) !== "ShTest") throw beyond("a test format other than ShTest");
  return itemsOf(getAttribute(format, name));
}

function substitution(pair: Value): Substitution {
  const [pattern, replacement = null] = itemsOf(pair);
  // A replacement is plain text, unless it is wrapped in SubstituteCaptures.
  const template = typeName(replacement) === "SubstituteCaptures"
    ? asString(getAttribute(replacement, "template"))
    : asString(replacement).replaceAll("\\", "\\\\");
  return [asString(pattern), template];
}
