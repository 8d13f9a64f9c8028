// What a test's RUN lines enable. Where that is in doubt, more is taken as enabled, since a false
// alarm costs a linter more than a miss.

import { type Bytes, fromText, isUtf16 } from "../../../support/bytes.ts";
import type { Test } from "../../run/found.ts";
import { parseScript } from "../../script/parse.ts";
import { expandScript } from "../../script/substitutions.ts";
import { prefixesIn } from "../prefixes.ts";

export interface Survey {
  /** Empty if no command runs FileCheck. */
  readonly prefixes: readonly Bytes[];
  readonly commentPrefixes: readonly Bytes[];
  /** Whether some prefix or checker is only known when the test runs. */
  readonly isOpen: boolean;
  readonly features: readonly Bytes[];
}

/** A file with no RUN line is a check file for the `fallback` prefixes. Throws `InputError`. */
export function surveyScript(text: Bytes, test: Test, fallback: readonly Bytes[]): Survey {
  const { features } = test.settings;
  if (!text.includes("RUN:") && !isUtf16(text)) {
    return { prefixes: fallback, commentPrefixes: [], isOpen: false, features };
  }
  const commands = commandsOf(text, test);
  const calls = commands.flatMap((command) => command.split(/(?=(?<![\w/])%?FileCheck\b)/i));
  const prefixes = calls.flatMap((call) => {
    const named = prefixesIn(call, "check");
    return named.length === 0 && /filecheck/i.test(call) ? ["CHECK"] : named;
  });
  return {
    prefixes: [...new Set(prefixes.filter((prefix) => /^[\w-]+$/.test(prefix)))],
    commentPrefixes: commands.flatMap((command) => prefixesIn(command, "comment")),
    isOpen: commands.some((command) => /(^|\|) *%(?!if\b)[a-z_]*check/i.test(command)) &&
      prefixes.length === 0,
    features,
  };
}

/** Each RUN line as it would run here, and as written where it has branches not taken. */
function commandsOf(text: Bytes, { path, settings }: Test): Bytes[] {
  const script = parseScript(text, fromText(path));
  const features = new Set(settings.features);
  const expanded = expandScript(script, {
    ...settings,
    features,
    sourcePath: "/test",
    tempBase: "/scratch",
  });
  const written = script.steps.map((step) => step.keyword === "RUN" ? step.text : step.value);
  return [...expanded.map((line) => line.text), ...written.filter((step) => step.includes("%if"))];
}
