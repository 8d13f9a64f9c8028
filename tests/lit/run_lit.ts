// Two ways for a test to run lit on a scratch suite: as a user does, and through its stages.

import { join } from "node:path";
import type { ConfigOptions } from "../../lit/config/settings.ts";
import type { TestResult } from "../../lit/result.ts";
import { discoverTests } from "../../lit/run/discover.ts";
import { type RunOptions, runTests } from "../../lit/run/run_tests.ts";
import { toolbox } from "../../cli/toolbox.ts";
import { toArray } from "../../support/bytes.ts";
import { filesUnder, PROJECT } from "../project.ts";
import { scratch } from "../scratch.ts";
import { startServer } from "./command_server.ts";

/** These read no standard input, so one process can run many of them. */
const SERVED = ["lit", "conformance", "port", "update", "lint"];

let denoDirectory = Deno.env.get("DENO_DIR");
let server: ReturnType<typeof startServer> | undefined;

export function text(bytes: Uint8Array) {
  return new TextDecoder().decode(bytes);
}

/** Keeps lowlit's history and scratch files in `cwd`, and Deno's cache where it is. */
function environmentIn(cwd: string) {
  const TMPDIR = join(cwd, ".tmp");
  Deno.mkdirSync(TMPDIR, { recursive: true });
  const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] });
  denoDirectory ??= JSON.parse(text(info.outputSync().stdout)).denoDir as string;
  return { DENO_DIR: denoDirectory, TMPDIR, XDG_CACHE_HOME: join(cwd, ".cache"), NO_COLOR: "1" };
}

/** A command of Deno's in `cwd`. */
export function deno(cwd: string, args: string[], env: Record<string, string> = {}) {
  return new Deno.Command(Deno.execPath(), {
    args,
    cwd,
    env: { ...environmentIn(cwd), ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

/** A command of lowlit's, as a process of its own. */
export function lowlit(cwd: string, args: string[], env: Record<string, string> = {}) {
  return deno(cwd, ["run", "-A", join(PROJECT, "cli.ts"), ...args], env);
}

/** What a finished command said. `verdicts` holds the code of each test by its path in the suite. */
export function outcomeOf(
  { code, stdout, stderr }: Pick<Deno.CommandOutput, "code" | "stdout" | "stderr">,
) {
  const lines = text(stdout).matchAll(/^([A-Z]+): .*? :: (.*) \(\d+ of \d+.*\)$/gm);
  const verdicts = Object.fromEntries(lines.map(([, code, name]) => [name, code]));
  return { code, stdout: text(stdout), stderr: text(stderr), verdicts };
}

/** Runs any of lowlit's commands in `cwd`. */
export function runLowlit(cwd: string, ...args: string[]) {
  if (!SERVED.includes(args[0])) return outcomeOf(lowlit(cwd, args).outputSync());
  const env = environmentIn(cwd);
  server ??= startServer(env);
  const { code, stdout, stderr } = server({ cwd, args, env });
  return outcomeOf({ code, stdout: toArray(stdout), stderr: toArray(stderr) });
}

/** Runs `lowlit lit` in `cwd`. With variables, even none, it gets a process of its own. */
export function lit(cwd: string, args: string[], env?: Record<string, string>) {
  if (!env) return runLowlit(cwd, "lit", ...args);
  return outcomeOf(lowlit(cwd, ["lit", ...args], env).outputSync());
}

/** The tests found among some files. */
export async function found(files: Record<string, string>, options: ConfigOptions = {}) {
  using suite = scratch(files);
  return await discoverTests([suite.path], toolbox, options);
}

/** The results of some files, run in this thread, by path. */
export async function results(
  files: Record<string, string>,
  options: ConfigOptions & RunOptions = {},
  tools = toolbox,
) {
  using suite = scratch(files);
  const all: Record<string, TestResult> = {};
  const tests = await discoverTests([suite.path], tools, options);
  await runTests(tests, tools, { inCallingThread: true, ...options }, (test, result) => {
    all[test.pathInSuite] = result;
  });
  return all;
}

/** Polls until `holds`, and fails rather than hang. */
export async function until(holds: () => unknown, what: string) {
  for (const start = Date.now(); !holds(); await new Promise((done) => setTimeout(done, 20))) {
    if (Date.now() - start > 120_000) throw new Error(`Gave up waiting for ${what}`);
  }
}

/** Waits for a process to end, which a killed one does only when it is next scheduled. */
export function untilEnded(pid: string) {
  const ps = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid.trim()] });
  const isGoneOrZombie = () => /^\s*(Z|$)/.test(text(ps.outputSync().stdout));
  return until(isGoneOrZombie, `process ${pid.trim()} to end`);
}

/** Collects a running command's standard output in `text`, until `done`. */
export function outputOf(child: Deno.ChildProcess) {
  const write = (chunk: string) => void (output.text += chunk);
  const done = child.stdout.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }));
  const output = { text: "", done };
  return output;
}

/** Whether lowlit, run in `cwd`, has noted a program's process group, and so can end it. */
export function hasNotedGroup(cwd: string) {
  try {
    return filesUnder(join(cwd, ".tmp"), /groups\/\d+$/).length > 0;
  } catch (error) {
    // Another test's directory has just gone.
    if ((error as { code?: string }).code === "ENOENT") return false;
    throw error;
  }
}
