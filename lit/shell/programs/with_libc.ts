// Starts programs through the C library, and blocks on their pipes. Deno's own ways cost about 3 ms
// more a program: they fork the whole runtime to make a process group, and read through web streams.

import { type Bytes, fromArray, fromText } from "../../../support/bytes.ts";
import type { Sink } from "../../../support/tool.ts";
import { programOutcome } from "../process.ts";
import { FileTarget, type Stage } from "../stage.ts";
import {
  type Chain,
  type Launch,
  type Launcher,
  LINGER_MILLISECONDS,
  WATCH_MILLISECONDS,
} from "./chain.ts";
import { type Libc, openLibc, type Waiting } from "./libc.ts";

/** What a ready pipe takes without blocking. */
const PIPE_BYTES = 4096;

/** How long the thread blocks before it lets timers and signals in. */
const BREATH_MILLISECONDS = 200;

const libc = openLibc();

/** Undefined where the C library cannot be used. */
export const launchWithLibc: Launcher | undefined = libc &&
  ((chain) => new Run(libc, chain).toEnd());

/** A descriptor that the chain waits on. */
interface Wait extends Waiting {
  /** Whether the chain may end with it still open. */
  readonly isOptional: boolean;
  /** Says whether there is more to wait for. */
  readonly onReady: () => boolean;
}

class Run {
  readonly #open = new Set<number>();
  readonly #waits = new Set<Wait>();

  constructor(readonly libc: Libc, readonly chain: Chain) {}

  async toEnd(): Promise<void> {
    try {
      let downstream: number | undefined;
      // From the last to the first, since a program writes into its successor's input.
      for (const launch of this.chain.launches.toReversed()) {
        downstream = this.#start(launch, downstream);
      }
    } catch (error) {
      this.#closeAll();
      throw error;
    }
    let breathed = performance.now();
    let end = Infinity;
    while (this.#waits.size > 0 && performance.now() < end && this.chain.goesOn()) {
      for (const wait of this.libc.poll([...this.#waits], WATCH_MILLISECONDS)) {
        if (this.#waits.has(wait) && !wait.onReady()) this.#forget(wait);
      }
      const now = performance.now();
      if (end === Infinity && [...this.#waits].every(({ isOptional }) => isOptional)) {
        end = now + LINGER_MILLISECONDS;
      }
      if (now - breathed < BREATH_MILLISECONDS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      breathed = performance.now();
    }
  }

  /** Returns where the program before it is to write. */
  #start(launch: Launch, downstream: number | undefined): number | undefined {
    const { stage, path, argv } = launch;
    const isFirst = launch === this.chain.launches[0];
    const [input, upstream] = isFirst ? [this.#firstInput(stage)] : this.#pipe();
    const [stdout, stderr] = stage.outputs;
    const output = this.#output(stage, stdout, downstream);
    const errors = stderr === stdout ? output : this.#output(stage, stderr, downstream);
    const streams = [input, output, errors];
    const env = Object.entries(stage.command.env)
      .flatMap(([name, value]) => value === undefined ? [] : `${name}=${value}`);
    const pid = this.libc.spawn({ path, argv, env, cwd: this.chain.files.cwd, streams });
    for (const descriptor of [...streams, downstream]) this.#close(descriptor);
    this.#watch(stage, pid);
    return upstream;
  }

  #watch(stage: Stage, pid: number): void {
    const { libc } = this;
    let isRunning = true;
    this.chain.adopt(pid, () => {
      libc.killGroup(pid);
      if (isRunning) libc.reap(pid);
      this.#closeAll();
    });
    this.#waits.add({
      descriptor: this.#own(libc.watchExit(pid)),
      isOptional: false,
      onReady(): boolean {
        const { code, signal } = libc.reap(pid);
        stage.outcome ??= programOutcome(code, signal);
        return isRunning = false;
      },
    });
  }

  #firstInput({ input }: Stage): number {
    let unwritten: Bytes = this.chain.piped;
    if (unwritten === "") return this.#file(input ?? new FileTarget("/dev/null", "read"));
    const [reader, descriptor] = this.#pipe();
    const onReady = (): boolean => {
      const isTaken = this.libc.write(descriptor, unwritten.slice(0, PIPE_BYTES));
      unwritten = unwritten.slice(PIPE_BYTES);
      return isTaken && unwritten !== "";
    };
    this.#waits.add({ descriptor, isWriter: true, isOptional: true, onReady });
    return reader;
  }

  #output(stage: Stage, target: Sink | FileTarget, downstream: number | undefined): number {
    if (target instanceof FileTarget) return this.#file(target);
    if (downstream !== undefined && target === stage.pipe) return downstream;
    const [descriptor, writer] = this.#pipe();
    const onReady = (): boolean => {
      const bytes = fromArray(this.libc.read(descriptor));
      return bytes !== "" && this.chain.guard(stage, () => target.write(bytes));
    };
    // The next stage needs all of its input, however late it comes.
    this.#waits.add({ descriptor, isOptional: target !== stage.pipe, onReady });
    return writer;
  }

  #file({ path, mode }: FileTarget): number {
    return this.#own(this.libc.open(fromText(this.chain.files.resolve(path)), mode, path));
  }

  #pipe(): number[] {
    return this.libc.pipe().map((descriptor) => this.#own(descriptor));
  }

  #own(descriptor: number): number {
    this.#open.add(descriptor);
    return descriptor;
  }

  #forget(wait: Wait): void {
    this.#waits.delete(wait);
    this.#close(wait.descriptor);
  }

  #close(descriptor: number | undefined): void {
    if (descriptor !== undefined && this.#open.delete(descriptor)) this.libc.close(descriptor);
  }

  #closeAll(): void {
    this.#waits.clear();
    for (const descriptor of this.#open) this.#close(descriptor);
  }
}
