// Turns a script's RUN lines into shell lines. The order is lit's, since suites depend on it: %if,
// then the test's definitions (newest first), the config's substitutions, and the standard ones.
// `%{readfile:…}` is left for the shell, as the file may not exist until the line runs.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, LimitExceeded } from "../../support/errors.ts";
import { mebibytes } from "../../support/limits.ts";
import { memoized } from "../../support/memo.ts";
import { MAX_COMMAND_BYTES } from "../limits.ts";
import { chooseBranches } from "./branches.ts";
import { type Substitution, Substitutions } from "./definitions.ts";
import { locating } from "./locating.ts";
import { literal, quoteLiterals } from "./literal.ts";
import type { Script } from "./parse.ts";
import { compilePythonRegex, pythonSub } from "./python_regex.ts";
import { trim } from "./spaces.ts";
import { expandStandard, type TestPaths } from "./standard.ts";
import { type ToolPaths, withToolPaths } from "./tool_names.ts";

/** All that a script's expansion depends on. */
export interface ExpansionOptions extends TestPaths {
  /** The config's substitutions, in order. They win over the standard ones. */
  readonly substitutions: readonly Substitution[];
  readonly tools?: ToolPaths;
  /** The features that `%if` sees. */
  readonly features: ReadonlySet<Bytes>;
  /** How many passes a line may take to settle. Without it, there is one pass. */
  readonly recursiveExpansionLimit?: number;
}

/** A RUN line ready for the shell. The text may be empty, as after a false `%if`. */
export interface Command {
  readonly line: number;
  readonly text: Bytes;
}

const everyMatchOf = memoized((pattern) => compilePythonRegex(pattern, "g"));

/** Expands every RUN line. Throws {@link InputError}, or `LimitExceeded`. */
export function expandScript(script: Script, options: ExpansionOptions): Command[] {
  const commands: Command[] = [];
  const substitutions = new Substitutions(options.substitutions);
  for (const step of script.steps) {
    locating(`${script.name}:${step.line}`, () => {
      if (step.keyword !== "RUN") substitutions.define(step);
      else commands.push({ line: step.line, text: expandLine(step.text, substitutions, options) });
    });
  }
  return commands;
}

function expandLine(
  text: Bytes,
  substitutions: Substitutions,
  options: ExpansionOptions,
): Bytes {
  const limit = options.recursiveExpansionLimit;
  let line = expandOnce(text, substitutions, options);
  for (let passes = 1, previous = text; limit !== undefined && line !== previous; passes++) {
    if (passes > limit) {
      throw new InputError(`Recursive substitution of '${text}' did not end in ${limit} passes`);
    }
    previous = line;
    line = expandOnce(line, substitutions, options);
  }
  return quoteLiterals(line);
}

function expandOnce(
  text: string,
  substitutions: Substitutions,
  options: ExpansionOptions,
): string {
  let line = chooseBranches(hidePercents(text), options.features);
  for (const [pattern, replacement] of substitutions.inOrder(() => line)) {
    const regex = everyMatchOf(pattern);
    const matches = line.match(regex);
    if (!matches) continue;
    if (line.length + matches.length * replacement.length > MAX_COMMAND_BYTES) {
      throw new LimitExceeded(`RUN line over ${mebibytes(MAX_COMMAND_BYTES)}`);
    }
    line = hidePercents(pythonSub(regex, replacement, line));
  }
  return trim(expandStandard(withToolPaths(line, options.tools), options));
}

function hidePercents(line: string): string {
  return line.includes("%%") ? line.replaceAll("%%", literal("%")) : line;
}
