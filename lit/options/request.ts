// What flags and environment variables ask of the stages: lit's `LIT_*`, and Bazel's test protocol.

import type { ConfigOptions } from "../config/settings.ts";
import { type Flags, wholeNumber } from "./flags.ts";
import { cannotRead } from "../output.ts";
import type { RunOptions } from "../run/run_tests.ts";
import type { Overrides, Selection } from "../run/select.ts";
import { UsageError } from "../usage_error.ts";

/** The arguments with each `@FILE` read, a line an argument, and then those of `LIT_OPTS`. */
export function withImplicitArguments(args: readonly string[]): string[] {
  const words = Deno.env.get("LIT_OPTS")?.match(/(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|\S)+/gs) ?? [];
  const unquoted = words.map((word) =>
    word.replace(
      /\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/gs,
      (_, escaped, single, double) => escaped ?? single ?? double.replace(/\\(["\\])/g, "$1"),
    )
  );
  return [...args, ...unquoted].flatMap((arg) => {
    if (!arg.startsWith("@")) return [arg];
    try {
      return Deno.readTextFileSync(arg.slice(1)).match(/[^\r\n\uFEFF]+/g) ?? [];
    } catch (error) {
      throw cannotRead(arg, error);
    }
  });
}

export function configOptionsFrom(flags: Flags): ConfigOptions {
  const params = flags.values("param").map((param): [string, string] => {
    const [name] = param.split("=", 1);
    return [name, param.slice(name.length + 1)];
  });
  return {
    toolDirectories: flags.values("tools"),
    tools: toolsFrom(flags.values("tool")),
    features: flags.values("feature"),
    path: flags.values("path"),
    release: flags.value("llvm"),
    python: flags.has("python") ? flags.value("python") || "lit" : undefined,
    params: new Map(params),
    passedVariables: flags.values("pass-env"),
    configPrefix: flags.value("config-prefix"),
  };
}

/** The values of `--tool`, by name. */
export function toolsFrom(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => {
    const [, name, path] = /^([^=]+)=(.+)$/s.exec(value) ?? [];
    if (!name) throw new UsageError(`--tool needs NAME=PATH, not "${value}"`);
    return [name, path];
  }));
}

export function runOptionsFrom(flags: Flags): RunOptions {
  return {
    workers: flags.count("workers", 1) ?? countIn("LIT_MAX_WORKERS", 1) ??
      navigator.hardwareConcurrency,
    timeoutSeconds: seconds(flags, "timeout"),
    retries: flags.count("max-retries-per-test", 0),
    excludeXfail: flags.has("exclude-xfail"),
    dryRun: flags.has("no-execute"),
  };
}

export function seconds(flags: Flags, name: string): number | undefined {
  const value = flags.value(name);
  if (value === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(value)) return Number(value);
  throw new UsageError(`--${name} needs a number of seconds, not "${value}"`);
}

export function selectionFrom(flags: Flags): Selection {
  const filter = setting(flags, "filter") ?? variable("TESTBRIDGE_TEST_ONLY");
  return {
    filter: regex("--filter", filter),
    filterOut: regex("--filter-out", setting(flags, "filter-out")),
    onlyFailed: flags.has("filter-failed"),
    shard: litShard(flags) ?? bazelShard(),
    order: flags.value("order") as Selection["order"],
    maxTests: flags.count("max-tests", 1),
  };
}

export function overridesFrom(flags: Flags): Overrides {
  const [xfail, xfailNot, unsupported, unsupportedNot] = [
    "xfail",
    "xfail-not",
    "unsupported",
    "unsupported-not",
  ].map((name) => new Set(setting(flags, name)?.split(";")));
  return { xfail, xfailNot, unsupported, unsupportedNot };
}

/** A variable's value, unless it is empty. */
export function variable(name: string): string | undefined {
  return Deno.env.get(name) || undefined;
}

/** A flag's value, or else that of its `LIT_` variable. */
function setting(flags: Flags, name: string): string | undefined {
  return flags.value(name) ?? variable(`LIT_${name.toUpperCase().replaceAll("-", "_")}`);
}

function countIn(name: string, least: number): number | undefined {
  const value = variable(name);
  return value === undefined ? undefined : wholeNumber(name, value, least);
}

function regex(flag: string, pattern: string | undefined): RegExp | undefined {
  try {
    return pattern === undefined ? undefined : new RegExp(pattern, "i");
  } catch (error) {
    throw new UsageError(`${flag}: ${(error as Error).message}`);
  }
}

function litShard(flags: Flags): Selection["shard"] {
  const count = flags.count("num-shards", 1) ?? countIn("LIT_NUM_SHARDS", 1);
  const number = flags.count("run-shard", 1) ?? countIn("LIT_RUN_SHARD", 1);
  if (count === undefined && number === undefined) return undefined;
  if (count === undefined || number === undefined) {
    throw new UsageError("--num-shards and --run-shard must be used together");
  }
  if (number > count) throw new UsageError(`--run-shard must be from 1 to ${count}, not ${number}`);
  return { index: number - 1, count };
}

function bazelShard(): Selection["shard"] {
  const count = countIn("TEST_TOTAL_SHARDS", 0);
  if (!count) return undefined;
  const index = countIn("TEST_SHARD_INDEX", 0) ?? count;
  if (index >= count) throw new UsageError(`TEST_SHARD_INDEX must be from 0 to ${count - 1}`);
  return { index, count };
}
