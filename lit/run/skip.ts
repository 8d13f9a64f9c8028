// Whether a test's conditions let it run, and if not, why in words.

import type { Bytes } from "../../support/bytes.ts";
import { nearest } from "../../support/suggest.ts";
import type { Settings } from "../config/settings.ts";
import { evaluateCondition, featuresIn } from "../script/conditions.ts";
import type { Script } from "../script/parse.ts";

/** Undefined if the test is supported. */
export function skipReason(
  { requires, unsupported }: Script,
  features: ReadonlySet<Bytes>,
  { limitToFeatures = [], isForced }: Settings,
): Bytes | undefined {
  const unmet = requires.filter((condition) => !evaluateCondition(condition, features));
  if (unmet.length > 0) return `requires ${unmet.join(", ")}${suggestion(unmet, features)}`;
  const met = unsupported.filter((condition) => evaluateCondition(condition, features));
  if (met.length > 0 && !isForced) return `unsupported with ${met.join(", ")}`;
  if (limitToFeatures.length === 0) return undefined;
  const others = features.difference(new Set(limitToFeatures));
  return requires.every((condition) => evaluateCondition(condition, others))
    ? `requires none of limit_to_features (${limitToFeatures.join(", ")})`
    : undefined;
}

function suggestion(conditions: readonly Bytes[], features: ReadonlySet<Bytes>): Bytes {
  for (const feature of conditions.flatMap(featuresIn)) {
    if (features.has(feature)) continue;
    // `arm-registered-target` is not a slip for `avr-registered-target`.
    const reach = /^[a-z\d]+-registered-target$/.test(feature) ? feature.indexOf("-") / 3 - 1 : 2;
    const near = nearest(feature, features, Math.min(Math.floor(reach), feature.length >> 2));
    if (near) return ` (did you mean ${near}?)`;
  }
  return "";
}
