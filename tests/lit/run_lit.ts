// Two ways for a test to run lit on a scratch suite: as a user does, and through its stages.

import { join } from "node:path";
import type { ConfigOptions } from "../../lit/config/settings.ts";
import type { TestResult } from "../../lit/result.ts";
import { discoverTests } from "../../lit/run/discover.ts";
import { type RunOptions, runTests } from "../../lit/run/run_tests.ts";
import { toolbox } from "../../cli/toolbox.ts";
import { PROJECT } from "../project.ts";
import { scratch } from "../scratch.ts";

const DENO_INFO = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] });
const DENO_DIR = Deno.env.get("DENO_DIR") ??
  JSON.parse(text(DENO_INFO.outputSync().stdout)).denoDir;

export function text(bytes: Uint8Array) {
  return new TextDecoder().decode(bytes);
}

/** A command of Deno's in `cwd`, with lowlit's history and scratch files kept there too. */
export function deno(cwd: string, args: string[], env: Record<string, string> = {}) {
  const TMPDIR = join(cwd, ".tmp");
  Deno.mkdirSync(TMPDIR, { recursive: true });
  return new Deno.Command(Deno.execPath(), {
    args,
    cwd,
    env: { DENO_DIR, TMPDIR, XDG_CACHE_HOME: join(cwd, ".cache"), NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

export function lowlit(cwd: string, args: string[], env: Record<string, string> = {}) {
  return deno(cwd, ["run", "-A", join(PROJECT, "cli.ts"), ...args], env);
}

/** What a finished command said. `verdicts` holds the code of each test by its path in the suite. */
export function outcomeOf({ code, stdout, stderr }: Deno.CommandOutput) {
  const lines = text(stdout).matchAll(/^([A-Z]+): .*? :: (.*) \(\d+ of \d+.*\)$/gm);
  const verdicts = Object.fromEntries(lines.map(([, code, name]) => [name, code]));
  return { code, stdout: text(stdout), stderr: text(stderr), verdicts };
}

/** Runs any of lowlit's commands in `cwd`. */
export function runLowlit(cwd: string, ...args: string[]) {
  return outcomeOf(lowlit(cwd, args).outputSync());
}

/** Runs `lowlit lit` in `cwd`. */
export function lit(cwd: string, args: string[], env: Record<string, string> = {}) {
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
    if (Date.now() - start > 30_000) throw new Error(`Gave up waiting for ${what}`);
  }
}

/** Whether the process whose id a file holds still runs. A zombie does not. */
export function isRunning(pidFile: string) {
  const args = ["-o", "stat=", "-p", Deno.readTextFileSync(pidFile).trim()];
  return /^\s*[^Z\s]/.test(text(new Deno.Command("ps", { args }).outputSync().stdout));
}
