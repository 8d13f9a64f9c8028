// Runs neighbouring external programs side by side, joined by real pipes, and keeps hold of their
// process groups until the test ends.

import type { Writable } from "node:stream";
import { type Bytes, fromArray, fromText, toArray, toText } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { errorReason, FileError } from "../../support/files.ts";
import type { Sink } from "../../support/tool.ts";
import { Descriptors } from "./descriptors.ts";
import { hostEnvironment } from "./process.ts";
import {
  canUseSetsid,
  type Child,
  failedToStart,
  spawnDetached,
  spawnThroughSetsid,
  type Stream,
} from "./spawn.ts";
import { FileTarget, type Stage } from "./stage.ts";
import type { ShellState } from "./state.ts";
import type { ShellOptions, StageOutcome } from "./types.ts";

/** A stage, with the host path of its program. */
export interface ProgramStage {
  readonly stage: Stage;
  readonly path: string;
}

/** How often the deadline, and the size of spooled output, are looked at. */
const WATCH_MILLISECONDS = 20;

/** How long the report waits for output that a program's background children keep open. */
const LINGER_MILLISECONDS = 100;

export class Programs {
  #children: Child[] = [];

  constructor(readonly options: ShellOptions, readonly state: ShellState) {}

  /** Runs the stages to their end. Throws `FileError` if a redirection fails. */
  async run(chain: readonly ProgramStage[], piped: Bytes): Promise<void> {
    using descriptors = new Descriptors();
    const abort = (outcome: StageOutcome, culprit?: Stage): void => {
      if (culprit) culprit.outcome = outcome;
      for (const { stage } of chain) stage.outcome ??= outcome;
      this.stop();
    };
    const finishing: Promise<void>[] = [];
    let downstream: Writable | undefined;
    // From the last to the first, since a program writes into its successor's input.
    for (const program of chain.toReversed()) {
      const { stage } = program;
      const isFirst = program === chain[0];
      const feeds = isFirst && !stage.input && piped !== "";
      const input = stage.input
        ? await descriptors.open(stage.input, this.state.files)
        : feeds || !isFirst
        ? "piped"
        : "null";
      const outputs = await this.#outputs(stage, downstream, descriptors);
      const child = await this.#start(program, [input, ...outputs], chain.length > 1);
      downstream?.destroy();
      downstream = child.stdin;
      if (feeds) child.feed(toArray(piped));
      if (isFirst && this.options.keepPipes) stage.pipedIn = this.#inputOf(stage, piped);
      finishing.push(finish(child, stage, outputs, descriptors, abort));
    }
    const watch = setInterval(() => {
      if (performance.now() >= this.options.deadline) abort({ kind: "timeout" });
      else if (descriptors.overflow) abort(refusal(descriptors.overflow));
    }, WATCH_MILLISECONDS);
    await Promise.all(finishing).finally(() => clearInterval(watch));
  }

  /** Kills every process that the test started. */
  stop(): void {
    for (const child of this.#children) {
      child.stop();
      this.options.onProcessGroup?.(child.pid, false);
    }
    this.#children = [];
  }

  #inputOf({ input }: Stage, piped: Bytes): Bytes {
    return input ? this.state.files.read(input.path) : piped;
  }

  async #outputs(
    stage: Stage,
    downstream: Writable | undefined,
    descriptors: Descriptors,
  ): Promise<[Stream, Stream]> {
    const [stdout, stderr] = stage.outputs;
    const connect = (target: Sink | FileTarget): Stream | Promise<Stream> => {
      if (target instanceof FileTarget) return descriptors.open(target, this.state.files);
      if (downstream && target === stage.pipe) return downstream;
      return stdout === stderr ? descriptors.spool(target) : "piped";
    };
    const first = await connect(stdout);
    return [first, stdout === stderr ? first : await connect(stderr)];
  }

  async #start(
    { stage, path }: ProgramStage,
    streams: [Stream, Stream, Stream],
    joined: boolean,
  ): Promise<Child> {
    const { files, umask, limits } = this.state;
    const { argv, env } = stage.command;
    let [name, ...args] = argv.map(toText);
    const setup = umask === undefined ? limits : [`umask ${umask.toString(8)}`, ...limits];
    if (setup.length > 0) {
      args = ["-c", `${setup.join(" && ")} && exec "$0" "$@"`, path, ...args];
      name = path = "/bin/sh";
    }
    const launch = { name, path, args, cwd: toText(files.cwd), env: hostEnvironment(env), streams };
    try {
      // setsid searches the command's own PATH, and tells of a failure only on its stderr.
      const isPlain = !joined && env.PATH !== undefined &&
        !(stage.outputs[1] instanceof FileTarget);
      const child = isPlain && canUseSetsid()
        ? spawnThroughSetsid(launch)
        : await spawnDetached(launch);
      this.#children.push(child);
      this.options.onProcessGroup?.(child.pid, true);
      return child;
    } catch (error) {
      throw new FileError(fromText(path), errorReason(error));
    }
  }
}

async function finish(
  child: Child,
  stage: Stage,
  streams: readonly Stream[],
  descriptors: Descriptors,
  abort: (outcome: StageOutcome, culprit: Stage) => void,
): Promise<void> {
  const guarded = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      abort(refusal(error), stage);
    }
  };
  let open = 0;
  const [stdout, stderr] = ([1, 2] as const).map(async (descriptor) => {
    if (streams[descriptor - 1] !== "piped") return;
    const sink = stage.outputs[descriptor - 1] as Sink;
    open++;
    await child.read(descriptor, (chunk) => guarded(() => sink.write(fromArray(chunk))));
    open--;
  });
  const outcome = await child.ended;
  // The next stage needs all of its input, however late it comes.
  if (stage.outputs[0] === stage.pipe) await stdout;
  if (stage.outputs[1] === stage.pipe) await stderr;
  stage.outcome ??= outcome;
  if (open > 0) await linger(Promise.all([stdout, stderr]));
  guarded(() => descriptors.drain(stage.outputs[0]));
  const errors = stage.outputs[1];
  if (outcome.kind === "exit" && outcome.code >= 126 && "bytes" in errors) {
    const message = `cannot run: ${stage.command.argv[0]}`;
    if (failedToStart(errors.bytes as Bytes)) stage.outcome = { kind: "crash", message };
  }
}

function linger(reading: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LINGER_MILLISECONDS);
    reading.then(() => resolve(clearTimeout(timer)));
  });
}

function refusal({ what, message }: LimitExceeded): StageOutcome {
  return { kind: "not-implemented", what, message };
}
