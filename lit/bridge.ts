// Each test file as one `Deno.test`. Deno runs its tests one after another, so the first of ours to
// be called starts them all in workers, and each then only waits for its result. Deno does not tell
// a module which tests `--filter` selects; when that cannot be found out, each runs as it is called.

import { relative } from "node:path";
import { type Bytes, fromText, toText } from "../support/bytes.ts";
import { readFile } from "../support/files.ts";
import type { Bundle } from "./bundle.ts";
import type { ConfigOptions } from "./config/settings.ts";
import { diagnosticPrinter } from "./output.ts";
import { renderTranscript } from "./report/transcript.ts";
import { describeCause, isFailure, type TestResult } from "./result.ts";
import { discoverTests } from "./run/discover.ts";
import type { Test } from "./run/found.ts";
import { type RunOptions, runTests } from "./run/run_tests.ts";
import { skipReason } from "./run/skip.ts";
import { parseScript } from "./script/parse.ts";

/** Options of `registerTests`. */
export interface RegisterOptions {
  /** The LLVM release that the bundled tools behave as, such as "21.1". */
  readonly release?: string;
  /** Directories to take compiler tools from, instead of the bundled ones. */
  readonly toolDirectories?: readonly string[];
  /** How many tests run at once. With 1, they run in this thread, where breakpoints work. */
  readonly workers?: number;
  /** The seconds that one test may take, or 0 for no limit. */
  readonly timeoutSeconds?: number;
}

/** Holds, as JSON, who started `deno test` and its arguments, for systems that have no `/proc`. */
const TEST_ARGUMENTS_VARIABLE = "LOWLIT_DENO_TEST_ARGS";

/** Registers the tests in `paths`. Throws if there are none. */
export async function bridgeTests(
  paths: readonly string[],
  bundle: Bundle,
  { workers, timeoutSeconds, ...config }: RegisterOptions & ConfigOptions,
): Promise<void> {
  const tests = await discoverTests(paths, bundle, {
    ...config,
    onDiagnostic: diagnosticPrinter(),
  });
  if (tests.length === 0) throw new Error(`Found no tests in ${paths.join(", ")}`);
  const names = new Map(tests.map((test) => [test, relative(".", test.path)]));
  const isSelected = workers === 1 ? undefined : knownSelection();
  const ahead = isSelected ? tests.filter((test) => isSelected(names.get(test)!)) : [];
  const options = { workers, timeoutSeconds };
  let started: Map<Test, Promise<TestResult>> | undefined;
  for (const [test, name] of names) {
    const fn = async (): Promise<void> => {
      started ??= start(ahead, bundle, options);
      judge(await (started.get(test) ?? start([test], bundle, options).get(test)!));
    };
    const reason = reasonToSkip(test);
    Deno.test({
      name: reason === undefined ? name : `${name} (${toText(reason)})`,
      fn,
      ignore: reason !== undefined,
      sanitizeOps: false,
      sanitizeResources: false,
    });
  }
}

/** Deno cannot skip a test once it has begun, and would count it as passed. */
function reasonToSkip({ path, settings }: Test): Bytes | undefined {
  if (settings.fault) return undefined;
  if (settings.unsupported) return settings.unsupported;
  try {
    const text = readFile(path);
    if (!settings.limitToFeatures?.length && !/REQUIRES:|UNSUPPORTED:/.test(text)) return undefined;
    return skipReason(parseScript(text, fromText(path)), new Set(settings.features), settings);
  } catch {
    // Running the test reports what is wrong with it.
    return undefined;
  }
}

/** The last result is held back until the run has cleaned up, since Deno may exit on it. */
function start(
  tests: readonly Test[],
  bundle: Bundle,
  options: RunOptions,
): Map<Test, Promise<TestResult>> {
  const results = new Map(tests.map((test) => [test, Promise.withResolvers<TestResult>()]));
  let left = tests.length;
  const run: Promise<void> = runTests(tests, bundle, options, (test, result) => {
    results.get(test)!.resolve(--left > 0 ? result : run.then(() => result));
  });
  run.catch((error) => results.forEach(({ reject }) => reject(error)));
  return new Map([...results].map(([test, { promise }]) => {
    promise.catch(() => {});
    return [test, promise];
  }));
}

function judge(result: TestResult): void {
  const { code, cause } = result;
  if (isFailure(code)) {
    const error = new Error(`${code}\n${toText(renderTranscript(result))}`);
    // The transcript says where the test failed; a trace of this function would not.
    throw Object.assign(error, { stack: String(error) });
  }
  // An expected failure or a flaky pass counts as passed, and says what it is.
  if (code !== "PASS") console.log("%s", cause ? `${code}: ${toText(describeCause(cause))}` : code);
}

/** Which names `deno test` will run, if that is known. A debugger or coverage wants no workers. */
function knownSelection(): ((name: string) => boolean) | undefined {
  const args = denoArguments();
  if (!args || args.some((arg) => /^--(inspect|coverage)/.test(arg))) return undefined;
  const at = args.findIndex((arg) => /^--filter(=|$)/.test(arg));
  if (at < 0) return args.includes("test") ? () => true : undefined;
  const filter = args[at] === "--filter" ? args[at + 1] : args[at].slice("--filter=".length);
  if (!/^\/.*\/$/s.test(filter)) return (name) => name.includes(filter);
  // Deno's regexes are Rust's, and only plain ones surely mean the same here.
  if (/\(\?|\[\[|\\[^.dwb]/.test(filter)) return undefined;
  const regex = new RegExp(filter.slice(1, -1));
  return (name) => regex.test(name);
}

function denoArguments(): string[] | undefined {
  const [parent, ...given] = JSON.parse(Deno.env.get(TEST_ARGUMENTS_VARIABLE) ?? "[]");
  // A `deno test` further down inherits the variable, but not the arguments.
  if (parent === Deno.ppid) return given;
  // Reading it takes every permission, and asking for that would prompt.
  if (Deno.permissions.querySync({ name: "ffi" }).state !== "granted") return undefined;
  try {
    return Deno.readTextFileSync("/proc/self/cmdline").split("\0");
  } catch {
    return undefined;
  }
}
