// The `UTC_ARGS` of a test: the flags of upstream's script, which say what form its checks have.

import type { Bytes } from "../../../../support/bytes.ts";
import { InputError } from "../../../../support/errors.ts";
import { compilePythonRegex } from "../../../script/python_regex.ts";
import { Refusal } from "../refusal.ts";

export interface Style {
  /** The version of upstream's format. */
  version: number;
  isEnabled: boolean;
  /** The only function whose checks are written. */
  onlyFunction?: Bytes;
  hasSignatures: boolean;
  checksAttributes: boolean;
  scrubsAttributes: boolean;
  preservesNames: boolean;
  includesGenerated: boolean;
  listsUnused: boolean;
  /** Absent for the version's default. */
  globals?: Bytes;
  /** If there are any, only the global variables whose names match one are checked. */
  globalNames: RegExp[];
  /** The first that matches a line says what becomes of it. */
  filters: { regex: RegExp; action: "filter" | "filter-out" | "filter-out-after" }[];
  /** Text that one of these matches is checked by that regex. */
  replacements: Bytes[];
  /** A flag that lowlit does not know, and so cannot write checks for. */
  unknownFlag?: Bytes;
}

export const DEFAULT_STYLE: Readonly<Style> = {
  version: 1,
  isEnabled: true,
  hasSignatures: false,
  checksAttributes: false,
  scrubsAttributes: false,
  preservesNames: false,
  includesGenerated: false,
  listsUnused: true,
  globalNames: [],
  filters: [],
  replacements: [],
};

const SWITCHES: ReadonlyMap<Bytes, Partial<Style>> = new Map<Bytes, Partial<Style>>([
  ["--enable", { isEnabled: true }],
  ["--disable", { isEnabled: false }],
  ["--function-signature", { hasSignatures: true }],
  ["--check-attributes", { checksAttributes: true }],
  ["--scrub-attributes", { scrubsAttributes: true }],
  ["--preserve-names", { preservesNames: true }],
  ["-p", { preservesNames: true }],
  ["--include-generated-funcs", { includesGenerated: true }],
  ["--no-generate-body-for-unused-prefixes", { listsUnused: false }],
]);

/** These choose a program, or name captures, which keep their names anyway. */
const IDLE_FLAGS =
  /^--(tool|opt-binary|force-update|reset-variable-names|prefix-filecheck-ir-name)$/;

/** The style after a line with `UTC_ARGS:`. */
export function styleAfter(before: Style, line: Bytes): Style {
  const style = { ...before };
  for (const [flag, ...values] of flagsIn(/UTC_ARGS:(.*)/.exec(line)?.[1] ?? "")) {
    const [value = ""] = values;
    const action = flag.slice(2);
    if (SWITCHES.has(flag)) Object.assign(style, SWITCHES.get(flag));
    else if (flag === "--version" && /^\d+$/.test(value)) style.version = Number(value);
    else if (flag === "--function") style.onlyFunction = value;
    else if (flag === "--check-globals") style.globals = value || "all";
    else if (action === "filter" || action === "filter-out" || action === "filter-out-after") {
      style.filters = [...style.filters, { regex: regexOf(value), action }];
    } else if (flag === "--replace-value-regex") {
      style.replacements = [...style.replacements, ...values];
    } else if (flag === "--global-value-regex") {
      style.globalNames = [...style.globalNames, ...values.map((one) => regexOf(`^(?:${one})$`))];
    } else if (!IDLE_FLAGS.test(flag)) style.unknownFlag = flag;
  }
  return style;
}

/** Each flag with its values. */
function flagsIn(text: Bytes): Bytes[][] {
  const flags: Bytes[][] = [];
  for (const word of text.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|[^ \t\r])+/g) ?? []) {
    const [, flag, value] = /^(-[-a-z]+)(?:=(.*))?$/.exec(word) ?? [];
    if (flag) flags.push(value === undefined ? [flag] : [flag, unquoted(value)]);
    else flags.at(-1)?.push(unquoted(word));
  }
  return flags;
}

function unquoted(word: Bytes): Bytes {
  return word.replace(
    /'([^']*)'|"((?:\\.|[^"\\])*)"/g,
    (_, single, double) => single ?? double.replace(/\\(["\\])/g, "$1"),
  );
}

/** A flag as a header spells it. */
export function spellFlag(name: string, value: Bytes): Bytes {
  if (name === "function" && /^\w[\w.$-]*$/.test(value)) return `--${name} ${value}`;
  return `--${name} "${value.replace(/"|\\(?=["\\]|$)/g, "\\$&")}"`;
}

export function regexOf(pattern: Bytes, flags = ""): RegExp {
  try {
    return compilePythonRegex(pattern, flags);
  } catch (error) {
    throw error instanceof InputError ? new Refusal(error.message) : error;
  }
}

/** "all", "smart" for only the metadata that checks refer to, or "none". */
export function globalsOf({ globals, version }: Style): Bytes {
  return globals ?? (version >= 4 ? "smart" : "none");
}
