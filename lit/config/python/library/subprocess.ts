// The `subprocess` module, with which configs ask tools what they support. A program runs to its end
// as soon as it is started.

import process from "node:process";
import { type Bytes, fromArray, toArray, toText } from "../../../../support/bytes.ts";
import { PROBE_SECONDS } from "../../../limits.ts";
import { hostEnvironment } from "../../../shell/programs/process.ts";
import { beyond, Raised, Refusal } from "../errors.ts";
import { bytesOf } from "../strings.ts";
import {
  asPath,
  asString,
  type Callable,
  dictOf,
  Instance,
  isTrue,
  itemsOf,
  type Key,
  native,
  TextObject,
  tuple,
  type Value,
} from "../values.ts";
import { fileOf } from "./files.ts";

const [PIPE, STDOUT, DEVNULL] = [-1, -2, -3];
const KEYWORDS = new Set(
  ("stdin stdout stderr input capture_output shell cwd env check timeout text universal_newlines " +
    "encoding errors").split(" "),
);

/** Finds a program as a config may: on its caller's PATH, but an LLVM tool only where named. */
export type Which = (name: Bytes, path?: Bytes) => Bytes | null;

type Keywords = ReadonlyMap<string, Value>;

/** None if it was not captured. */
type Output = Bytes | TextObject | null;

interface Finished {
  readonly returncode: number;
  readonly stdout: Output;
  readonly stderr: Output;
}

export function subprocessModule(which: Which, environ: Map<Key, Value>): Instance {
  const running =
    (implied: Record<string, Value>, result: (finished: Finished) => Value): Callable =>
    ([command = null, ...rest], given) => {
      const unknown = [...given.keys()].find((name) => !KEYWORDS.has(name));
      if (unknown || rest.length > 0) throw beyond(`the argument '${unknown ?? "bufsize"}'`);
      const keywords = new Map([...Object.entries({ env: environ, ...implied }), ...given]);
      return result(run(command, keywords, which));
    };
  return new Instance("subprocess", {
    PIPE,
    STDOUT,
    DEVNULL,
    run: running({}, (finished) => new Instance("CompletedProcess", { ...finished })),
    call: running({}, ({ returncode }) => returncode),
    check_call: running({ check: true }, () => 0),
    check_output: running({ check: true, stdout: PIPE }, ({ stdout }) => stdout),
    Popen: running({}, processOf),
  });
}

/** What a program prints. It must succeed. */
export function outputOf(argv: Value[], which: Which, environ: Map<Key, Value>): Bytes {
  const keywords = Object.entries<Value>({ env: environ, check: true, text: true, stdout: PIPE });
  return asString(run(argv, new Map(keywords), which).stdout);
}

function processOf({ returncode, stdout, stderr }: Finished): Instance {
  return new Instance("Popen", {
    returncode,
    stdout: stdout === null ? null : fileOf(stdout),
    stderr: stderr === null ? null : fileOf(stderr),
    wait: native("timeout?", () => returncode),
    communicate: native("", () => tuple([stdout, stderr])),
  });
}

function run(command: Value, keywords: Keywords, which: Which): Finished {
  const option = (name: string): Value => keywords.get(name) ?? null;
  const words = Array.isArray(command) ? itemsOf(command).map(asPath) : [asPath(command)];
  const [name = "", ...args] = isTrue(option("shell")) ? ["/bin/sh", "-c", ...words] : words;
  if ([name, ...args].some((word) => word.includes("\0"))) {
    throw new Raised("ValueError", "embedded null byte");
  }
  const program = name.includes("/") ? name : which(name);
  if (program === null) throw new Raised("FileNotFoundError", `${name}: No such file or directory`);
  // One pipe keeps the order of the two streams, and only a shell can arrange that.
  const merging = option("stderr") === STDOUT ? ["/bin/sh", "-c", 'exec "$0" "$@" 2>&1'] : [];
  const [first, ...rest] = [...merging, program, ...args].map(toText);
  const input = option("input");
  const variables = option("env") === null
    ? undefined
    : [...dictOf(option("env"))].map((pair) => pair.map(asPath));
  // Not imported, since these are slow to load and few configs need them.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { constants } = process.getBuiltinModule("node:os");
  const { status, signal, error, stdout, stderr } = spawnSync(first, rest, {
    cwd: option("cwd") === null ? undefined : toText(asPath(option("cwd"))),
    env: variables && hostEnvironment(Object.fromEntries(variables)),
    input: toArray(input instanceof TextObject ? input.text : asString(input ?? "")),
    timeout: PROBE_SECONDS * 1000,
    killSignal: "SIGKILL",
    maxBuffer: Infinity,
  });
  if (error) throw failureToRun(name, error);
  const returncode = status ?? -constants.signals[signal!];
  const isText = ["text", "universal_newlines", "encoding", "errors"].map(option).some(isTrue);
  const captured = (stream: string, output: Uint8Array): Output => {
    if (option(stream) !== PIPE && !isTrue(option("capture_output"))) return null;
    return isText ? fromArray(output).replace(/\r\n?/g, "\n") : bytesOf(fromArray(output));
  };
  const finished = {
    returncode,
    stdout: captured("stdout", stdout),
    stderr: captured("stderr", stderr),
  };
  if (returncode === 0 || !isTrue(option("check"))) return finished;
  const attributes = { ...finished, output: finished.stdout };
  throw new Raised(
    "subprocess.CalledProcessError",
    `${name} exited with ${returncode}`,
    attributes,
  );
}

function failureToRun(name: Bytes, { code }: NodeJS.ErrnoException): Refusal {
  if (code === "ETIMEDOUT") {
    return new Refusal(`limit exceeded: ${name} ran over ${PROBE_SECONDS} s`);
  }
  return new Raised(code === "ENOENT" ? "FileNotFoundError" : "OSError", `cannot run ${name}`);
}
