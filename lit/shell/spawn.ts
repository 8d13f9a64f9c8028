// Starts one program in a process group of its own. `Deno.Command` is the cheaper way, but only
// node:child_process can hand one child's pipe to another, so it serves for programs that are joined.

import type { Writable } from "node:stream";
import { statIfPresent } from "../../support/files.ts";
import type { Outcome } from "../../support/tool.ts";
import { killGroup, programOutcome } from "./process.ts";

/** A pipe to or from us, nothing, an open descriptor, or the input of a joined program. */
export type Stream = "piped" | "null" | number | Writable;

export interface Launch {
  readonly path: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
  readonly streams: readonly [Stream, Stream, Stream];
}

export interface Child {
  readonly pid: number;
  readonly ended: Promise<Outcome>;
  /** A joined program's piped input. */
  readonly stdin?: Writable;
  /** Writes the whole piped input, as far as the program cares to read it. */
  feed(input: Uint8Array): void;
  /** Reads a piped output to its end. */
  read(descriptor: 1 | 2, take: (chunk: Uint8Array) => void): Promise<void>;
  /** Kills the group and lets go of its pipes, which a process outside it may still hold. */
  stop(): void;
}

const ignore = (): void => {};

const SETSID = "/usr/bin/setsid";
let hasSetsid: boolean | undefined;

/** Whether a program's first output says that it never started. */
export function failedToStart(stderr: string): boolean {
  return stderr.startsWith("setsid: failed to execute");
}

/**
 * `detached` makes Deno fork, which copies the page tables of the whole process. Letting `setsid`
 * make the group costs a fraction of that.
 *
 * @param readsErrors Whether the caller will look at stderr with {@link failedToStart}.
 */
export function spawnAlone({ path, args, cwd, env, streams }: Launch, readsErrors: boolean): Child {
  hasSetsid ??= Deno.permissions.querySync({ name: "run" }).state === "granted" &&
    statIfPresent(SETSID) !== undefined;
  const detached = !(hasSetsid && readsErrors);
  if (!detached) [path, args] = [SETSID, [path, ...args]];
  // Deno takes descriptors here too, though its types do not say so.
  const [stdin, stdout, stderr] = streams as readonly "piped"[];
  const options = { args, cwd, env, clearEnv: true, detached, stdin, stdout, stderr };
  const child = new Deno.Command(path, options).spawn();
  const readers: ReadableStreamDefaultReader<Uint8Array>[] = [];
  let running = true;
  return {
    pid: child.pid,
    ended: child.status.then(({ code, signal }) => {
      running = false;
      return programOutcome(code, signal);
    }),
    feed(input): void {
      const writer = child.stdin.getWriter();
      writer.write(input).then(() => writer.close()).catch(ignore);
    },
    async read(descriptor, take): Promise<void> {
      const reader = (descriptor === 1 ? child.stdout : child.stderr).getReader();
      readers.push(reader);
      for (let next = await reader.read(); !next.done; next = await reader.read()) take(next.value);
      readers.splice(readers.indexOf(reader), 1);
    },
    stop(): void {
      if (!killGroup(child.pid) && running) child.kill("SIGKILL");
      for (const reader of readers) reader.cancel().catch(ignore);
    },
  };
}

export async function spawnJoined({ path, args, cwd, env, streams }: Launch): Promise<Child> {
  const { spawn } = await import("node:child_process");
  const stdio = streams.map((each) =>
    each === "piped" ? "pipe" : each === "null" ? "ignore" : each
  );
  const child = spawn(path, args, { cwd, env, stdio, detached: true });
  const { pid } = child;
  if (pid === undefined) throw await new Promise((resolve) => child.on("error", resolve));
  child.stdin?.on("error", ignore);
  return {
    pid,
    ended: new Promise((resolve) => {
      child.on("exit", (code, signal) => resolve(programOutcome(code, signal)));
    }),
    stdin: child.stdin ?? undefined,
    feed: (input) => child.stdin!.end(input),
    read: (descriptor, take) =>
      new Promise((resolve) => child.stdio[descriptor]!.on("data", take).on("close", resolve)),
    stop(): void {
      if (!killGroup(pid)) child.kill("SIGKILL");
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}
