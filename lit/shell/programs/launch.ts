// Starts programs through node:child_process, which needs no more than the permission to run them.

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import { fromArray, toArray, toText } from "../../../support/bytes.ts";
import { errorReason, FileError } from "../../../support/files.ts";
import type { Sink } from "../../../support/tool.ts";
import { MAX_DISCARDED_BYTES } from "../../limits.ts";
import { hostEnvironment, killGroup, programOutcome } from "./process.ts";
import { FileTarget, type Stage } from "../stage.ts";
import type { Chain, Launch } from "./chain.ts";
import { Descriptors } from "./descriptors.ts";

/** A pipe to or from us, nothing, or an open file. */
type Stream = "pipe" | "ignore" | number;

/** How often the deadline is looked at. */
const WATCH_MILLISECONDS = 50;

/** How long the report waits for output that a program's background children keep open. */
const LINGER_MILLISECONDS = 100;

/** Runs a chain to its end, each program in a process group of its own. Throws `FileError`. */
export async function launchChain(chain: Chain): Promise<void> {
  using descriptors = new Descriptors(chain.files);
  const { launches, piped } = chain;
  const finishing: Promise<void>[] = [];
  let upstream: Readable | undefined;
  for (const launch of launches) {
    const { stage } = launch;
    const feeds = launch === launches[0] && piped !== "";
    const stdio = streamsOf(stage, feeds || upstream !== undefined, descriptors);
    const child: ChildProcess = await start(launch, stdio, chain);
    if (feeds) child.stdin!.end(toArray(piped));
    if (upstream) passOn(upstream, child);
    const onward = launch === launches.at(-1) ? -1 : stage.outputs.indexOf(stage.pipe!);
    upstream = onward < 0 ? undefined : [child.stdout!, child.stderr!][onward];
    finishing.push(finish(child, stage, upstream, chain));
  }
  const watch = setInterval(chain.stopIfLate, WATCH_MILLISECONDS);
  await Promise.all(finishing).finally(() => clearInterval(watch));
}

/** Under `2>&1`, the program's set-up joins the second output to the first. */
function streamsOf({ input, outputs }: Stage, isFed: boolean, descriptors: Descriptors): Stream[] {
  const connect = (target: Sink | FileTarget): Stream =>
    target instanceof FileTarget ? descriptors.open(target) : "pipe";
  return [
    input ? descriptors.open(input) : isFed ? "pipe" : "ignore",
    connect(outputs[0]),
    outputs[1] === outputs[0] ? "ignore" : connect(outputs[1]),
  ];
}

/**
 * Programs are joined through us. So, as in lit, one runs to its end when a reader such as `head`
 * leaves early. Nor can a pipe be handed to a program safely: Deno lets a program that another
 * worker is starting inherit it too, and the reader then waits for that one.
 */
function passOn(output: Readable, reader: ChildProcess): void {
  let discarded = 0;
  const discard = ({ length }: Uint8Array): void => {
    if ((discarded += length) > MAX_DISCARDED_BYTES) output.destroy();
  };
  output.pipe(reader.stdin!);
  reader.on("exit", () => output.unpipe().on("data", discard).resume());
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

/** @param passedOn The output that the next program reads. */
async function finish(
  child: ChildProcess,
  stage: Stage,
  passedOn: Readable | undefined,
  { guard }: Chain,
): Promise<void> {
  const outputs = [child.stdout, child.stderr].map((stream) => stream === passedOn ? null : stream);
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
