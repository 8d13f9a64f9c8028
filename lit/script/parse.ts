// Finds a test's directives. As in lit, a keyword counts anywhere on a line, whatever the comment
// syntax, so one regex scan of the file is the whole search.

import { type Bytes, isUtf16 } from "../../support/bytes.ts";
import { InputError } from "../../support/errors.ts";
import { checkCondition } from "./conditions.ts";
import { locating } from "./locating.ts";
import { trim, trimEnd } from "./spaces.ts";

/** A RUN directive with its continuations joined. */
export interface RunStep {
  readonly keyword: "RUN";
  readonly line: number;
  readonly lastLine: number;
  readonly text: Bytes;
}

/** A DEFINE or REDEFINE directive with its continuations joined. */
export interface DefineStep {
  readonly keyword: "DEFINE" | "REDEFINE";
  readonly line: number;
  /** With its `%{` and `}`. */
  readonly name: Bytes;
  readonly value: Bytes;
}

/** What a test file asks for. Conditions are well formed; only `xfail` may hold `*`. */
export interface Script {
  /** The file's name, for errors. */
  readonly name: Bytes;
  readonly steps: readonly (RunStep | DefineStep)[];
  readonly requires: readonly Bytes[];
  readonly unsupported: readonly Bytes[];
  readonly xfail: readonly Bytes[];
  readonly allowRetries?: number;
}

interface Directive {
  readonly keyword: string;
  readonly line: number;
  readonly text: Bytes;
}

const KEYWORD = /(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE|REDEFINE):|END\./g;

/**
 * Reads a test's directives. Throws {@link InputError}, also when there is nothing to run.
 *
 * @param preamble The config's commands, which come before the test's own.
 */
export function parseScript(text: Bytes, name: Bytes, preamble: readonly Bytes[] = []): Script {
  const directives = findDirectives(text);
  const first = preamble.map((text): RunStep => ({ keyword: "RUN", line: 0, lastLine: 0, text }));
  const steps = [...first, ...joinSteps(directives, name)];
  if (!steps.some((step) => step.keyword === "RUN")) {
    const cause = isUtf16(text) ? " (the file is UTF-16; save it as UTF-8)" : "";
    throw new InputError(`Test has no 'RUN:' line${cause}`, name);
  }
  return {
    name,
    steps,
    requires: conditions(directives, "REQUIRES", name),
    unsupported: conditions(directives, "UNSUPPORTED", name),
    xfail: conditions(directives, "XFAIL", name),
    allowRetries: retries(directives, name),
  };
}

function findDirectives(text: Bytes): Directive[] {
  const directives: Directive[] = [];
  let line = 0;
  let lineEnd = -1;
  KEYWORD.lastIndex = 0;
  for (let match = KEYWORD.exec(text); match; match = KEYWORD.exec(text)) {
    for (; lineEnd < match.index; line++) {
      lineEnd = text.indexOf("\n", lineEnd + 1);
      if (lineEnd < 0) lineEnd = text.length;
    }
    const rest = trimEnd(text.slice(KEYWORD.lastIndex, lineEnd));
    if (match[1]) directives.push({ keyword: match[1], line, text: rest });
    else if (rest === "") break;
    KEYWORD.lastIndex = lineEnd;
  }
  return directives;
}

function joinSteps(directives: readonly Directive[], name: Bytes): Script["steps"] {
  const steps: (RunStep | DefineStep)[] = [];
  let first: Directive | undefined;
  let joined = "";
  for (const directive of directives) {
    const { keyword, line } = directive;
    if (keyword !== "RUN" && keyword !== "DEFINE" && keyword !== "REDEFINE") continue;
    if (first && first.keyword !== keyword) {
      const reason = `'${keyword}:' cannot continue the '${first.keyword}:' at line ${first.line}`;
      throw new InputError(reason, `${name}:${line}`);
    }
    let text = withLineNumbers(directive.text, line);
    const continues = text.endsWith("\\");
    if (continues) text = text.slice(0, -1);
    if (keyword === "RUN") joined += text;
    else if (first && directive.text === "") {
      throw new InputError("Substitution's continuation is empty", `${name}:${line}`);
    } else if (trim(text) !== "") joined += ` ${trim(text)}`;
    first ??= directive;
    if (continues) continue;
    steps.push(
      keyword === "RUN"
        ? { keyword, line: first.line, lastLine: line, text: trim(joined) }
        : { keyword, line: first.line, ...definition(joined, `${name}:${first.line}`) },
    );
    first = undefined;
    joined = "";
  }
  if (first) throw unterminated(first, name);
  return steps;
}

function unterminated({ keyword, line }: Directive, name: Bytes): InputError {
  const reason = `Test has unterminated '${keyword}:' directive (with '\\')`;
  return new InputError(reason, `${name}:${line}`);
}

function withLineNumbers(text: Bytes, line: number): Bytes {
  if (!text.includes("%(line")) return text;
  return text.replace(
    /%\(line(?: *([+-]) *(\d+))?\)/g,
    (_, sign = "+", offset = "0") => String(line + Number(sign + offset)),
  );
}

function definition(text: Bytes, place: Bytes): { name: Bytes; value: Bytes } {
  const equals = text.indexOf("=");
  if (equals < 0) throw new InputError("Substitution's definition does not contain '='", place);
  const name = trim(text.slice(0, equals));
  if (!/^%\{[_a-zA-Z][-_:0-9a-zA-Z]*\}$/.test(name)) {
    const rule = "it must be %{name}, where the name starts with a letter or underscore and " +
      "holds only letters, digits, hyphens, underscores and colons";
    throw new InputError(`Substitution name '${name}' is malformed: ${rule}`, place);
  }
  return { name, value: trim(text.slice(equals + 1)) };
}

function conditions(directives: readonly Directive[], keyword: string, name: Bytes): Bytes[] {
  const all: Bytes[] = [];
  let open: Directive | undefined;
  let carried = "";
  for (const directive of directives) {
    if (directive.keyword !== keyword) continue;
    for (const part of directive.text.split(",").map(trim)) {
      if (part === "") continue;
      if (part.endsWith("\\")) {
        carried += part.slice(0, -1);
        open = directive;
        continue;
      }
      const condition = carried + part;
      if (condition !== "*" || keyword !== "XFAIL") {
        locating(`${name}:${directive.line}`, () => checkCondition(condition));
      }
      all.push(condition);
      carried = "";
      open = undefined;
    }
  }
  if (open) throw unterminated(open, name);
  return all;
}

function retries(directives: readonly Directive[], name: Bytes): number | undefined {
  const [first, second] = directives.filter(({ keyword }) => keyword === "ALLOW_RETRIES");
  if (second) {
    throw new InputError("Test has more than one ALLOW_RETRIES line", `${name}:${second.line}`);
  }
  if (first && !/^\s*\+?\d+$/.test(first.text)) {
    const reason = `ALLOW_RETRIES needs a whole number, not '${trim(first.text)}'`;
    throw new InputError(reason, `${name}:${first.line}`);
  }
  return first && Number(first.text);
}
