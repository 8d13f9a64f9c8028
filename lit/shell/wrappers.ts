// `env`, `not` and `!` only adjust the command after them. The shell peels them off, so that the
// command itself can be joined to its neighbours by pipes and stopped at the deadline.

import { delimiter } from "node:path";
import { type Bytes, toText } from "../../support/bytes.ts";
import { statIfPresent } from "../../support/files.ts";
import type { Environment } from "../../support/tool.ts";
import type { StageOutcome } from "./types.ts";

type Inversion = "exit" | "crash" | "failure";

/** A command without its wrappers. */
export interface Unwrapped {
  /** The first word is as {@link toolName} gives it. */
  readonly argv: readonly Bytes[];
  readonly env: Environment;
  /** What each `not`, `not --crash` or `!` wants, from the outermost in. */
  readonly inversions: readonly Inversion[];
}

/** LLVM's helpers, which Python configs spell as absolute paths into the build tree. */
const LLVM_HELPER = /^(\/.*\/(?:bin|libexec\/llvm))\/+(FileCheck|not|count|split-file)$/s;

/**
 * The bare name, if a command is the path of one of LLVM's helpers, so that it runs in process. A
 * program of such a name that is neither on PATH nor beside the other helpers is someone's own.
 */
export function toolName(command: Bytes, env: Environment): Bytes {
  const [, directory, name] = command[0] === "/" && LLVM_HELPER.exec(command) || [];
  if (name === undefined) return command;
  const has = (file: Bytes): boolean => statIfPresent(toText(`${directory}/${file}`)) !== undefined;
  const isLlvms = env.PATH?.split(delimiter).includes(directory) || !has(name) ||
    ["FileCheck", "not", "count"].every(has);
  return isLlvms ? name : command;
}

/** Peels off wrappers. One with no command after it, or with an unknown flag, stays. */
export function unwrap(argv: readonly Bytes[], env: Environment): Unwrapped {
  const inversions: Inversion[] = [];
  let start = 0;
  let name: Bytes;
  for (;;) {
    name = toolName(argv[start], env);
    if (name === "env") {
      const applied = applyEnvArguments(argv, start + 1, env);
      if (applied.next === argv.length || argv[applied.next][0] === "-") break;
      ({ env, next: start } = applied);
    } else if (name === "not" || name === "!") {
      const expectsCrash = name === "not" && argv[start + 1] === "--crash";
      const next = start + (expectsCrash ? 2 : 1);
      if (next === argv.length) break;
      inversions.push(expectsCrash ? "crash" : name === "!" ? "failure" : "exit");
      if (expectsCrash) env = { ...env, ...QUIET_CRASH };
      start = next;
    } else break;
  }
  return { argv: argv.slice(start).with(0, name), env, inversions };
}

/** Set for a command whose crash is what the test wants. */
export const EXPECTS_CRASH_VARIABLE = "LOWLIT_EXPECTS_CRASH";

/** Spares LLVM's tools the work of reporting a crash that is expected. */
export const QUIET_CRASH: Environment = {
  LLVM_DISABLE_CRASH_REPORT: "1",
  LLVM_DISABLE_SYMBOLIZATION: "1",
  [EXPECTS_CRASH_VARIABLE]: "1",
};

/** Applies `-i`, `-u NAME` and `NAME=value` from `start` on, and says where they end. */
export function applyEnvArguments(
  args: readonly Bytes[],
  start: number,
  env: Environment,
): { env: Environment; next: number } {
  const variables = new Map(Object.entries(env));
  let next = start;
  for (; next < args.length; next++) {
    const arg = args[next];
    const equals = arg.indexOf("=");
    if (arg === "-i") variables.clear();
    else if (arg === "-u" && next + 1 < args.length) variables.delete(args[++next]);
    else if (equals > 0 && arg[0] !== "-") {
      variables.set(arg.slice(0, equals), arg.slice(equals + 1));
    } else break;
  }
  return { env: Object.fromEntries(variables), next };
}

/**
 * How a command ends once its `not`s have had their say.
 *
 * @param mayCrash Whether an exception is the tool's own crash, and not a fault in lowlit.
 */
export function invert(
  outcome: StageOutcome,
  inversions: Unwrapped["inversions"],
  mayCrash: boolean,
): StageOutcome {
  // As in lit, only a lone `not` tells a program's signal from any other failure.
  const isAnyFailure = !inversions.includes("crash") &&
    (inversions.length > 1 || inversions[0] === "failure");
  if (isAnyFailure && inversions.length % 2 === 1 && outcome.kind === "crash" && outcome.signal) {
    return { kind: "exit", code: 0 };
  }
  return inversions.reduceRight((inner: StageOutcome, expected): StageOutcome => {
    if (inner.kind === "exit") {
      return { kind: "exit", code: expected !== "crash" && inner.code !== 0 ? 0 : 1 };
    }
    const crashed = inner.kind === "crash" && (mayCrash || inner.signal !== undefined);
    return crashed && expected === "crash" ? { kind: "exit", code: 0 } : inner;
  }, outcome);
}
