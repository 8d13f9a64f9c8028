// The `"key"="value"` attributes to which LLVM gives a meaning. Any other is free.

import type { AttributeSet } from "../../ir/attributes.ts";
import type { Value } from "../../ir/value.ts";
import { complain, demand, hasLaterRules, unchecked } from "../complaint.ts";

const SWITCHES = `approx-func-fp-math less-precise-fpmad no-infs-fp-math no-inline-line-tables
no-jump-tables no-nans-fp-math no-signed-zeros-fp-math profile-sample-accurate unsafe-fp-math
use-sample-profile`.split(/\s/);

const SWITCH = /^(true|false|)$/;
const DENORMAL_MODES =
  /^(ieee|preserve-sign|positive-zero|dynamic|)(,(ieee|preserve-sign|positive-zero|dynamic|))?$/;

const VALUES: ReadonlyMap<string, RegExp> = new Map([
  ["frame-pointer", /^(all|non-leaf|none|reserved)$/],
  ["sign-return-address", /^(none|all|non-leaf)$/],
  ["sign-return-address-key", /^[ab]_key$/],
  ["branch-target-enforcement", SWITCH],
  ["branch-protection-pauth-lr", SWITCH],
  ["guarded-control-stack", SWITCH],
  ["denormal-fp-math", DENORMAL_MODES],
  ["denormal-fp-math-f32", DENORMAL_MODES],
]);

const COUNTS = ["patchable-function-prefix", "patchable-function-entry", "warn-stack-size"];

const UNCHECKED = /^(aarch64_|vector-function-abi-variant$)/;
const CHECKED_LATER = /^(modular-format|target-features)$/;

/** The attributes that are true or false, wherever they stand. */
export function checkSwitches({ strings }: AttributeSet): void {
  for (const [key, value] of strings) {
    if (!SWITCH.test(value) && SWITCHES.includes(key)) {
      complain(`invalid value for '${key}' attribute: ${value}`);
    }
  }
}

/** The string attributes of a function or a call. */
export function checkFunctionStrings(set: AttributeSet, owner: Value): void {
  checkSwitches(set);
  const isLate = hasLaterRules(owner.type.context);
  for (const [key, value] of set.strings) {
    const isFeatureList = key === "target-features" && /^([-+][^,]*,?)*$/.test(value);
    if (UNCHECKED.test(key) || (isLate && !isFeatureList && CHECKED_LATER.test(key))) {
      unchecked(`the attribute "${key}"`);
    }
    if (VALUES.get(key)?.test(value) === false) {
      if (isLate && value === "non-leaf-no-reserve") unchecked(`the attribute "${key}"="${value}"`);
      complain(`invalid value for '${key}' attribute: ${value}`, owner);
    }
    if (COUNTS.includes(key) && !(/^\d+$/.test(value) && Number(value) < 2 ** 32)) {
      complain(`"${key}" takes an unsigned integer: ${value}`, owner);
    }
  }
  const { strings } = set;
  demand(
    strings.get("patchable-function-entry-section") !== "",
    '"patchable-function-entry-section" must not be empty',
  );
  demand(
    strings.has("sign-return-address") || !strings.has("sign-return-address-key"),
    "'sign-return-address-key' present without `sign-return-address`",
  );
}
