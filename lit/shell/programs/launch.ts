// Starts programs through node:child_process, which needs no more than the permission to run them.

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import { fromArray, toArray, toText } from "../../../support/bytes.ts";
import { errorReason, FileError } from "../../../support/files.ts";
import type { Sink } from "../../../support/tool.ts";
import { hostEnvironment, killGroup, programOutcome } from "./process.ts";
import { FileTarget, type Stage } from "../stage.ts";
import type { Chain, Launch } from "./chain.ts";
import { Descriptors } from "./descriptors.ts";

/** A pipe to or from us, nothing, an open descriptor, or the input of a joined program. */
type Stream = "pipe" | "ignore" | number | Writable;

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
    const input = stage.input
      ? descriptors.open(stage.input)
      : feeds || !isFirst
      ? "pipe"
      : "ignore";
    const child = await start(launch, [input, ...outputs(stage, downstream, descriptors)], chain);
    downstream?.destroy();
    downstream = child.stdin ?? undefined;
    if (feeds) child.stdin!.end(toArray(piped));
    finishing.push(finish(child, stage, descriptors, chain));
  }
  const watch = setInterval(() => {
    if (!chain.goesOn()) return;
    for (const { stage } of launches) {
      chain.guard(stage, () => descriptors.refuseOverflow(stage.outputs[0]));
    }
  }, WATCH_MILLISECONDS);
  await Promise.all(finishing).finally(() => clearInterval(watch));
}

function outputs(
  stage: Stage,
  downstream: Writable | undefined,
  descriptors: Descriptors,
): [Stream, Stream] {
  const [stdout, stderr] = stage.outputs;
  const connect = (target: Sink | FileTarget): Stream => {
    if (target instanceof FileTarget) return descriptors.open(target);
    if (downstream && target === stage.pipe) return downstream;
    return stdout === stderr ? descriptors.spool(target) : "pipe";
  };
  const first = connect(stdout);
  return [first, stdout === stderr ? first : connect(stderr)];
}

async function start(
  { path, argv, env: variables }: Launch,
  stdio: Stream[],
  { files, adopt }: Chain,
): Promise<ChildProcess> {
  const [argv0, ...args] = argv.map(toText);
  const [cwd, env] = [toText(files.cwd), hostEnvironment(variables)];
  try {
    const child = spawn(toText(path), args, { argv0, cwd, env, stdio, detached: true });
    const { pid } = child;
    if (pid === undefined) throw await new Promise((resolve) => child.on("error", resolve));
    // A program need not read all of its input.
    child.stdin?.on("error", () => {});
    adopt(pid, () => {
      if (!killGroup(pid)) child.kill("SIGKILL");
      for (const stream of child.stdio) stream?.destroy();
    });
    return child;
  } catch (error) {
    throw new FileError(path, errorReason(error));
  }
}

async function finish(
  child: ChildProcess,
  stage: Stage,
  descriptors: Descriptors,
  { guard }: Chain,
): Promise<void> {
  const reads = [child.stdout, child.stderr].map((stream, index) => {
    const sink = stage.outputs[index] as Sink;
    const take = (chunk: Uint8Array): boolean => guard(stage, () => sink.write(fromArray(chunk)));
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
  for (const stream of [child.stdout, child.stderr]) (stream as Socket | null)?.unref?.();
  guard(stage, () => descriptors.drain(stage.outputs[0]));
}
