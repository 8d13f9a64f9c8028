// FileCheck's options, and what they mean.

import type { CommandSpec, Options } from "../support/options.ts";
import type { ToolCall } from "../support/tool.ts";
import type { Dialect } from "./dialect.ts";
import { DEFAULT_DUMP, DUMP_FILTERS, type DumpOptions } from "./report/dump.ts";
import type { Settings } from "./settings.ts";

/** Of several given, the earliest here wins. */
const DUMP_MODES = ["help", "always", "fail", "never"] as const;

/** Options that every LLVM program has, for debugging LLVM itself. */
const INTERNAL_OPTIONS = [
  "crash-diagnostics-dir",
  "debug-counter",
  "debug-counter-break-on-last",
  "disable-symbolication",
  "info-output-file",
  "print-all-options",
  "print-debug-counter",
  "print-options",
  "rng-seed",
  "sort-timers",
  "stats",
  "stats-json",
  "track-memory",
  "treat-scalable-fixed-error-as-warning",
];

export const FILECHECK_COMMAND: CommandSpec = {
  overview: "Check that an input matches the directives in a file",
  usage: "<check-file>",
  example: "cc -S -o - add.c | FileCheck --check-prefix=X86 add.c",
  maxPositionals: 1,
  environmentVariable: "FILECHECK_OPTS",
  lacks: (name) => INTERNAL_OPTIONS.includes(name) ? `option --${name}` : undefined,
  options: {
    "D": { value: "VAR=VALUE", joined: "always", help: "Define a variable; -D#N=1 a numeric one" },
    "allow-deprecated-dag-overlap": { help: "Let the CHECK-DAGs of a group overlap" },
    "allow-empty": { help: "Accept an empty input" },
    "allow-unused-prefixes": { help: "Accept check prefixes that the file does not use" },
    "check-prefixes": {
      value: "prefixes",
      commaSeparated: true,
      help: "Prefixes of the directives to run (default: CHECK)",
    },
    "check-prefix": { value: "prefix", help: "Same as --check-prefixes" },
    "color": { help: "Use colour (default: on a terminal)" },
    "comment-prefixes": {
      value: "prefixes",
      commaSeparated: true,
      help: "Prefixes that hide the rest of a line (default: COM,RUN)",
    },
    "dump-input": {
      value: "when",
      accepts: DUMP_MODES,
      help: "Show the annotated input: always, fail (default), never, or help",
    },
    "dump-input-context": {
      value: "N",
      accepts: "uint",
      help: "Lines to show around those that the filter selects (default: 5)",
    },
    "dump-input-filter": {
      value: "lines",
      accepts: DUMP_FILTERS,
      help: "Lines to show: all, annotation-full, annotation, or error",
    },
    "dump-input-label-width": {
      value: "N",
      accepts: "uint",
      help: "The least width of the labels",
    },
    "enable-var-scope": { help: "Forget variables not named $... at each CHECK-LABEL" },
    "ignore-case": { help: "Match letters of either case" },
    "implicit-check-not": { value: "pattern", help: "Add a CHECK-NOT around every check" },
    "input-file": { value: "file", help: "The input (default: the standard input)" },
    "llvm": { value: "X.Y", help: "Behave as this LLVM release" },
    "match-full-lines": { help: "Make every positive match cover a whole line" },
    "strict-whitespace": { help: "Tell runs of spaces and tabs apart" },
    "v": { help: "Also report good matches" },
    "vv": { help: "Also report discarded matches and CHECK-NOTs that hold" },
  },
};

/** How to show what was found. */
export interface Display extends DumpOptions {
  readonly dump: typeof DUMP_MODES[number];
}

export function settingsOf(options: Options, dialect: Dialect): Settings {
  const checkPrefixes = options.given.flatMap(({ name, value }) => {
    if (name === "check-prefixes") return value;
    return name !== "check-prefix" ? [] : dialect.checkPrefixTakesList ? value.split(",") : value;
  });
  return {
    dialect,
    checkPrefixes,
    commentPrefixes: options.values("comment-prefixes"),
    implicitCheckNot: options.values("implicit-check-not"),
    defines: options.values("D"),
    allowUnusedPrefixes: options.flag("allow-unused-prefixes"),
    allowDagOverlap: options.flag("allow-deprecated-dag-overlap"),
    enableVarScope: options.flag("enable-var-scope"),
    ignoreCase: options.flag("ignore-case"),
    matchFullLines: options.flag("match-full-lines"),
    strictWhitespace: options.flag("strict-whitespace"),
    verbosity: options.flag("vv") ? 2 : options.flag("v") ? 1 : 0,
  };
}

export function displayOf(options: Options, { env, stdout, stderr }: ToolCall): Display {
  const modes = options.values("dump-input");
  const dump = DUMP_MODES.find((mode) => modes.includes(mode)) ?? "fail";
  const filters = options.values("dump-input-filter");
  const contexts = options.values("dump-input-context").map(Number);
  const onTerminal = (dump === "help" ? stdout : stderr).isTerminal === true;
  return {
    dump,
    filter: DUMP_FILTERS.find((filter) => filters.includes(filter)) ??
      (dump === "always" ? "all" : DEFAULT_DUMP.filter),
    context: contexts.length > 0 ? Math.max(...contexts) : DEFAULT_DUMP.context,
    labelWidth: Number(options.values("dump-input-label-width").at(-1) ?? 0),
    colour: options.flag("color", onTerminal && (env.TERM ?? "dumb") !== "dumb" && !env.NO_COLOR),
    verbose: options.flag("v") || options.flag("vv"),
  };
}
