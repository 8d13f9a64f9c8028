// What lit gives a config: the `lit` package and the `lit_config` object.

import { type Bytes, fromText } from "../../../../support/bytes.ts";
import { Refusal } from "../errors.ts";
import { getAttribute } from "../methods.ts";
import { applyOperator } from "../operators.ts";
import {
  areEqual,
  asPath,
  type Callable,
  Instance,
  isTrue,
  type Key,
  native,
  show,
  tuple,
  type Value,
} from "../values.ts";
import { isOn } from "../../site/values.ts";
import type { Surroundings } from "./standard.ts";

/** lit acts on these attributes of `lit_config` and lowlit does not, so a config may only read them. */
const FIXED: Readonly<Record<string, Value>> = {
  isWindows: false,
  useValgrind: false,
  valgrindLeakCheck: false,
  valgrindArgs: tuple([]),
  noExecute: false,
  per_test_coverage: false,
  update_tests: false,
  bashPath: null,
  path: tuple([]),
};

/** `load` runs another config file on a config object. */
export function litConfigObject(
  params: ReadonlyMap<string, string> = new Map(),
  { say, which }: Surroundings,
  load: (config: Value, path: Bytes) => void,
): Instance {
  const saying = (severity: "note" | "warning"): Callable =>
    native("message", (message) => say(severity, show(message)));
  const giveUp = native("message", (message) => {
    throw new Refusal(show(message));
  });
  const dict = new Map<Key, Value>(
    [...params].map(([name, value]) => [fromText(name), fromText(value)]),
  );
  return new Instance("lit_config", {
    ...FIXED,
    params: dict,
    substitute: native("string", (text) => applyOperator("%", text, dict)),
    note: saying("note"),
    warning: saying("warning"),
    dbg: native("message", () => null),
    error: giveUp,
    fatal: giveUp,
    load_config: native("config path", (config, path) => load(config, asPath(path))),
    getBashPath: native("", () => which("bash") ?? ""),
    parallelism_groups: new Map(),
    maxIndividualTestTime: 0,
    maxIndividualTestTimeIsSupported: tuple([true, ""]),
    maxRetriesPerTest: null,
    debug: false,
    quiet: false,
  });
}

/** Throws if a config has changed a setting that would have no effect. */
export function refuseIgnoredSettings(litConfig: Instance): void {
  for (const [name, value] of Object.entries(FIXED)) {
    if (areEqual(getAttribute(litConfig, name), value)) continue;
    throw new Refusal(`lit_config.${name} is a setting of lit's that lowlit does not have`);
  }
}

export function litPackage(llvm: Instance, { which }: Surroundings): Instance {
  const ShTest = native(
    "execute_external? extra_substitutions? preamble_commands? force_execute_external?",
    shTest,
  );
  return new Instance("lit", {
    formats: new Instance("lit.formats", {
      ShTest,
      shtest: new Instance("lit.formats.shtest", { ShTest }),
    }),
    util: new Instance("lit.util", {
      which: native(
        "command paths?",
        (name, paths = null) => which(asPath(name), paths === null ? undefined : asPath(paths)),
      ),
      pythonize_bool: native(
        "value",
        (value) => typeof value === "string" ? isOn(value) : isTrue(value),
      ),
      usable_core_count: native("", () => navigator.hardwareConcurrency),
    }),
    TestingConfig: new Instance("lit.TestingConfig", { SubstituteCaptures }),
    llvm,
  });
}

export function shTest(
  execute_external: Value = false,
  extra_substitutions: Value = [],
  preamble_commands: Value = [],
): Instance {
  return new Instance("ShTest", { execute_external, extra_substitutions, preamble_commands });
}

export const SubstituteCaptures: Callable = native(
  "substitution",
  (template) => new Instance("SubstituteCaptures", { template }),
);
