// What `--show-suites`, `--show-tests` and `--show-used-features` print.

import { type Bytes, fromText } from "../../support/bytes.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import { readFile, statIfPresent } from "../../support/files.ts";
import type { Test } from "../run/found.ts";
import { featuresIn } from "../script/conditions.ts";
import { quoteLiterals } from "../script/literal.ts";
import { parseScript } from "../script/parse.ts";

export function listSuites(tests: readonly Test[]): Bytes {
  const suites = [...Map.groupBy(tests, ({ suite }) => suite)].map(([suite, members]) => {
    const depth = ({ pathInSuite }: Test): number => pathInSuite.split("/").length;
    const { settings } = members.reduce((top, test) => depth(test) < depth(top) ? test : top);
    const substitutions = settings.substitutions
      .map(([pattern, replacement]) => `      ${pattern} => ${quoteLiterals(replacement)}\n`);
    return fromText(`  ${suite.name} - ${members.length} tests\n    Source Root: ${suite.root}\n`) +
      `    Available Features: ${settings.features.toSorted().join(" ")}\n` +
      `    Available Substitutions:\n${substitutions.join("")}`;
  });
  return `-- Test Suites --\n${suites.join("")}`;
}

export function listTests(tests: readonly Test[]): Bytes {
  return fromText(`-- Available Tests --\n${tests.map(({ name }) => `  ${name}\n`).join("")}`);
}

export function listUsedFeatures(tests: readonly Test[]): Bytes {
  const features = tests.filter(({ path }) => statIfPresent(path)?.isFile).flatMap(({ path }) => {
    try {
      const { requires, unsupported, xfail } = parseScript(readFile(path), fromText(path));
      const conditions = [...requires, ...unsupported, ...xfail].filter((one) => one !== "*");
      return conditions.flatMap(featuresIn);
    } catch (error) {
      // Such a test tells its fault when it is run.
      if (error instanceof InputError || error instanceof NotImplemented) return [];
      throw error;
    }
  });
  return `${[...new Set(features)].sort().join(" ")}\n`;
}
