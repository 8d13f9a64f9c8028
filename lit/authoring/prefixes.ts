// Prefixes are read from text and not from parsed words, so that a RUN line counts even where it
// would not run here: in a `%if` branch, a DEFINE, or the argument of `sh -c`.

import type { Bytes } from "../../support/bytes.ts";

/** Each value of `--check-prefix` or `--comment-prefixes`, however it is spelled, in order. */
export function prefixesIn(command: Bytes, kind: "check" | "comment"): Bytes[] {
  const flag = new RegExp(`-${kind}-prefix(?:es)?(?:=|[ \\t]+)["']?([\\w,%{}-]+)`, "g");
  return [...command.matchAll(flag)].flatMap((match) => match[1].split(",")).filter(Boolean);
}
