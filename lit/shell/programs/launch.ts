// Starts programs through node:child_process, which needs no more than the permission to run them.

import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { type Bytes, fromArray, toArray, toText } from "../../../support/bytes.ts";
import { errorReason, FileError } from "../../../support/files.ts";
import type { Sink } from "../../../support/tool.ts";
import { hostEnvironment, killGroup, programOutcome } from "./process.ts";
import { FileTarget, type Stage } from "../stage.ts";
import type { Chain, Launch } from "./chain.ts";
import { Descriptors } from "./descriptors.ts";

/** A pipe to or from us, nothing, an open descriptor, or the input of a joined program. */
type Stream = "pipe" | "ignore" | number | Writable;

const CAT = "/bin/cat";

/** How often the deadline is looked at. */
const WATCH_MILLISECONDS = 50;

/** How long the report waits for output that a program's background children keep open. */
const LINGER_MILLISECONDS = 100;

/** Runs a chain to its end, each program in a process group of its own. Throws `FileError`. */
export async function launchChain(chain: Chain): Promise<void> {
  using descriptors = new Descriptors(chain.files);
  const { launches, piped } = chain;
  const finishing: Promise<void>[] = [];
  let downstream: Writable | undefined;
  // From the last to the first, since a program writes into its successor's input.
  for (const launch of launches.toReversed()) {
    const { stage } = launch;
    const isFirst = launch === launches[0];
    const feeds = isFirst && piped !== "";
    const piping = feeds || !isFirst ? "pipe" : "ignore";
    const input = stage.input ? descriptors.open(stage.input) : piping;
    const { streams, relay } = await connectOutputs(stage, downstream, descriptors);
    const child = await start(launch, [input, ...streams], chain, relay)
      .finally(() => relay?.stdin?.destroy());
    downstream?.destroy();
    downstream = child.stdin ?? undefined;
    if (feeds) child.stdin!.end(toArray(piped));
    finishing.push(finish(child, [relay?.stdout ?? child.stdout, child.stderr], stage, chain));
  }
  const watch = setInterval(chain.stopIfLate, WATCH_MILLISECONDS);
  await Promise.all(finishing).finally(() => clearInterval(watch));
}

/**
 * Two streams keep their order only in one pipe, and the only pipe that Deno can hand to a program
 * twice is the input of another. So under `2>&1` a `cat`, the relay, passes them on to us.
 */
async function connectOutputs(
  { outputs: [stdout, stderr], pipe }: Stage,
  downstream: Writable | undefined,
  descriptors: Descriptors,
): Promise<{ streams: Stream[]; relay?: ChildProcess }> {
  const connect = (target: Sink | FileTarget): Stream => {
    if (target instanceof FileTarget) return descriptors.open(target);
    return downstream && target === pipe ? downstream : "pipe";
  };
  const first = connect(stdout);
  if (stdout !== stderr) return { streams: [first, connect(stderr)] };
  if (first !== "pipe") return { streams: [first, first] };
  const relay = await spawned(CAT, [], { env: {}, stdio: ["pipe", "pipe", "ignore"] });
  return { streams: [relay.stdin!, relay.stdin!], relay };
}

async function start(
  { path, argv, env: variables }: Launch,
  stdio: Stream[],
  { files, adopt }: Chain,
  relay: ChildProcess | undefined,
): Promise<ChildProcess> {
  const [argv0, ...args] = argv.map(toText);
  const [cwd, env] = [toText(files.cwd), hostEnvironment(variables)];
  const child = await spawned(path, args, { argv0, cwd, env, stdio, detached: true });
  // A program need not read all of its input.
  child.stdin?.on("error", () => {});
  adopt(child.pid!, () => {
    if (!killGroup(child.pid!)) child.kill("SIGKILL");
    relay?.kill("SIGKILL");
    for (const stream of [...child.stdio, relay?.stdout]) stream?.destroy();
  });
  return child;
}

/** Throws `FileError` if the program cannot be started. */
async function spawned(path: Bytes, args: string[], options: SpawnOptions): Promise<ChildProcess> {
  try {
    const child = spawn(toText(path), args, options);
    if (child.pid === undefined) throw await new Promise((resolve) => child.on("error", resolve));
    return child;
  } catch (error) {
    throw new FileError(path, errorReason(error));
  }
}

async function finish(
  child: ChildProcess,
  outputs: (Readable | null)[],
  stage: Stage,
  { guard }: Chain,
): Promise<void> {
  const reads = outputs.map((stream, index) => {
    const sink = stage.outputs[index] as Sink;
    const take = (chunk: Uint8Array): void => guard(stage, () => sink.write(fromArray(chunk)));
    return stream && new Promise((resolve) => stream.on("data", take).on("close", resolve));
  });
  const [code, signal] = await new Promise<Parameters<typeof programOutcome>>((resolve) => {
    child.on("exit", (code, signal) => resolve([code, signal]));
  });
  // The next stage needs all of its input, however late it comes.
  await Promise.all(reads.filter((_, index) => stage.outputs[index] === stage.pipe));
  stage.outcome ??= programOutcome(code, signal);
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, LINGER_MILLISECONDS);
    Promise.all(reads).then(() => resolve(clearTimeout(timer)));
  });
  // Deno does not report an exhausted heap while a thread waits for a pipe.
  for (const stream of outputs) (stream as Socket | null)?.unref?.();
}
