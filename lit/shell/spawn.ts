// Starts one program in a process group of its own, in one of two ways. node:child_process can do
// all that is needed, but asking it for a group makes Deno fork, which copies the page tables of
// every worker's heap. So a program that is joined to no other goes through `setsid` where it can.

import type { Writable } from "node:stream";
import { statIfPresent } from "../../support/files.ts";
import type { Outcome } from "../../support/tool.ts";
import { killGroup, programOutcome } from "./process.ts";

/** A pipe to or from us, nothing, an open descriptor, or the input of a joined program. */
export type Stream = "piped" | "null" | number | Writable;

export interface Launch {
  /** The command as written, which programs put before their messages. */
  readonly name: string;
  readonly path: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
  readonly streams: readonly [Stream, Stream, Stream];
}

export interface Child {
  readonly pid: number;
  readonly ended: Promise<Outcome>;
  /** The piped input, for joining another program to. */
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

export function canUseSetsid(): boolean {
  return hasSetsid ??= Deno.permissions.querySync({ name: "run" }).state === "granted" &&
    statIfPresent(SETSID) !== undefined;
}

/** The caller must check the program's stderr with {@link failedToStart}. */
export function spawnThroughSetsid({ name, args, cwd, env, streams }: Launch): Child {
  // Deno takes descriptors here too, though its types do not say so.
  const [stdin, stdout, stderr] = streams as readonly "piped"[];
  const options = { args: ["--", name, ...args], cwd, env, clearEnv: true, stdin, stdout, stderr };
  const child = new Deno.Command(SETSID, options).spawn();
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

export async function spawnDetached(
  { name, path, args, cwd, env, streams }: Launch,
): Promise<Child> {
  const { spawn } = await import("node:child_process");
  const stdio = streams.map((each) =>
    each === "piped" ? "pipe" : each === "null" ? "ignore" : each
  );
  const child = spawn(path, args, { argv0: name, cwd, env, stdio, detached: true });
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
