// Whatever one test does, the others keep their verdicts and no process is left.

import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { statIfPresent } from "../../support/files.ts";
import { filesUnder } from "../project.ts";
import { scratch } from "../scratch.ts";
import { isRunning, lit, lowlit, outcomeOf, until } from "./run_lit.ts";

const CONFIG = `const recurse = () => recurse() + 1;
export default {
  tools: {
    spin({ files }) { files.write(".spinning", ""); for (;;); },
    recurse,
    hoard() { for (const all = [];;) all.push(new Array(1e6).fill(1.5)); },
    flood({ stdout }) { for (let i = 0; i < 1024; i++) stdout.write("x".repeat(2 ** 20)); return 1; },
    leave: () => Deno.exit(0),
  },
};`;
const SLEEPER = "sh -c 'sleep 100 & echo $! > %S/.pid; wait'";

const OTHERS = { "a.test": "PASS", "y.test": "FAIL", "z.test": "PASS" };

/** Workers are threads if a config defines tools, and otherwise processes. */
const WORKERS = { threads: { "lit.config.ts": CONFIG }, processes: {} };
type Workers = keyof typeof WORKERS;
const EITHER: Workers[] = ["threads", "processes"];

function suiteWith(command: string, workers: Workers = "threads") {
  return scratch({
    ...WORKERS[workers],
    "wide.in": `define <1000000 x i8> @f(<1000000 x i8> %a) {
      %b = add <1000000 x i8> %a, %a
      ret <1000000 x i8> %b
    }`,
    "a.test": "RUN: echo",
    "m.test": `RUN: ${command}`,
    "y.test": "RUN: not echo",
    "z.test": "RUN: echo",
  });
}

function survives(
  command: string,
  verdict: string,
  cause: RegExp,
  args = ["-j2"],
  workers?: Workers,
) {
  using suite = suiteWith(command, workers);
  const { code, verdicts, stdout } = lit(suite.path, [".", "-v", ...args], {
    LOWLIT_HEAP_MIB: "128",
  });
  deepStrictEqual(verdicts, { ...OTHERS, "m.test": verdict });
  match(stdout, cause);
  ok(stdout.length < 2 ** 22);
  equal(code, 1);
  if (command.includes(".pid")) ok(!isRunning(`${suite.path}/.pid`));
  deepStrictEqual(filesUnder(`${suite.path}/.tmp`, /\.plan$/), []);
}

Deno.test("an endless loop times out", () => {
  for (const workers of ["-j1", "-j2"]) {
    survives("spin", "TIMEOUT", /time limit of 1 s/, [workers, "--timeout=1"]);
  }
});

Deno.test("a hung program times out, with its children", () => {
  for (const workers of EITHER) {
    survives(SLEEPER, "TIMEOUT", /time limit/, ["-j2", "--timeout=1"], workers);
  }
});

Deno.test("a read that blocks times out", () => {
  for (const workers of EITHER) {
    survives("mkfifo %t && FileCheck %t", "TIMEOUT", /time limit/, ["-j2", "--timeout=1"], workers);
  }
});

Deno.test("a stack overflow is a crash, which `not` does not invert", () => {
  survives("not recurse", "FAIL", /Maximum call stack/);
});

Deno.test("an exhausted heap costs one test", () => {
  for (const command of ["not hoard", "sh -c 'echo a' | hoard"]) {
    survives(command, "FAIL", /out of memory/, ["-j2", "--timeout=20"]);
  }
  survives("not opt -S -passes=scalarizer wide.in", "FAIL", /out of memory/, ["-j2"], "processes");
});

Deno.test("a tool that ends its thread costs one test", () => {
  survives("leave", "FAIL", /worker .* exited/);
});

Deno.test("a killed worker costs one test, and its programs are ended", () => {
  const command = "sh -c 'sleep 100 & echo $! > %S/.pid; sleep 0.2; kill -9 $PPID; wait'";
  survives(command, "FAIL", /its worker got SIGKILL/, ["-j2"], "processes");
});

Deno.test("a killed child fails its test", () => {
  survives("sh -c 'kill -9 $$'", "FAIL", /SIGKILL/);
});

Deno.test("a gigabyte of output is cut short", () => {
  survives("flood", "FAIL", /failed \(.*\): flood/);
  survives("sh -c 'head -c 1000000000 /dev/zero; exit 1'", "FAIL", /failed \(.*\): sh/);
});

Deno.test("a reader that stalls makes no test time out", async () => {
  const loud = "RUN: sh -c 'yes | head -c 200000'";
  using suite = scratch(Object.fromEntries([1, 2, 3, 4, 5, 6].map((at) => [`${at}.test`, loud])));
  const child = lowlit(suite.path, ["lit", ".", "-a", "-j2", "--timeout=1"]).spawn();
  await new Promise((done) => setTimeout(done, 4000));
  const { verdicts } = outcomeOf(await child.output());
  deepStrictEqual(Object.values(verdicts), new Array(6).fill("PASS"));
});

async function interrupted(command: string, marker: string, flag: string, workers?: Workers) {
  using suite = suiteWith(command, workers);
  const child = lowlit(suite.path, ["lit", ".", flag]).spawn();
  await until(() => statIfPresent(`${suite.path}/${marker}`), "the test to start");
  await new Promise((done) => setTimeout(done, 200));
  // A terminal signals the workers too.
  new Deno.Command("pkill", { args: ["-INT", "-P", `${child.pid}`, "deno"] }).outputSync();
  child.kill("SIGINT");
  const { code, stdout } = outcomeOf(await child.output());
  doesNotMatch(stdout, /FAIL: .*m\.test/);
  match(stdout, /Skipped *: [1-3] [^]*Passed *: [12] /);
  equal(code, 130);
  if (marker === ".pid") ok(!isRunning(`${suite.path}/.pid`));
}

Deno.test("Ctrl-C ends the children and prints the summary so far", async () => {
  await interrupted(SLEEPER, ".pid", "-j1");
  for (const workers of EITHER) await interrupted(SLEEPER, ".pid", "-j2", workers);
});

Deno.test("Ctrl-C stops a tool that is busy in a worker", () =>
  interrupted("spin", ".spinning", "-j2"));

Deno.test("Ctrl-C ends a process whose own thread is busy in a tool", async () => {
  for (const args of [["m.test"], [".", "-j1"]]) {
    using suite = suiteWith("spin");
    const child = lowlit(suite.path, ["lit", "--timeout=60", ...args]).spawn();
    await until(() => statIfPresent(`${suite.path}/.spinning`), "the test to start");
    await new Promise((done) => setTimeout(done, 500));
    child.kill("SIGINT");
    ok((await child.output()).signal);
  }
});
