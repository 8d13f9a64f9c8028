// Whatever one test does, the others keep their verdicts and no process is left.

import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { statIfPresent } from "../../support/files.ts";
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

function suiteWith(command: string) {
  return scratch({
    "lit.config.ts": CONFIG,
    "a.test": "RUN: echo",
    "m.test": `RUN: ${command}`,
    "y.test": "RUN: not echo",
    "z.test": "RUN: echo",
  });
}

function survives(command: string, verdict: string, cause: RegExp, args = ["-j2"]) {
  using suite = suiteWith(command);
  const { code, verdicts, stdout } = lit(suite.path, [".", "-v", ...args], {
    LOWLIT_HEAP_MIB: "128",
  });
  deepStrictEqual(verdicts, { ...OTHERS, "m.test": verdict });
  match(stdout, cause);
  ok(stdout.length < 2 ** 22);
  equal(code, 1);
  if (command.includes(".pid")) ok(!isRunning(`${suite.path}/.pid`));
}

Deno.test("an endless loop times out", () => {
  for (const workers of ["-j1", "-j2"]) {
    survives("spin", "TIMEOUT", /time limit of 1 s/, [workers, "--timeout=1"]);
  }
});

Deno.test("a hung program times out, with its children", () => {
  survives(SLEEPER, "TIMEOUT", /time limit/, ["-j2", "--timeout=1"]);
});

Deno.test("a read that blocks times out", () => {
  survives("mkfifo %t && FileCheck %t", "TIMEOUT", /time limit/, ["-j2", "--timeout=1"]);
});

Deno.test("a stack overflow is a crash, which `not` does not invert", () => {
  survives("not recurse", "FAIL", /Maximum call stack/);
});

Deno.test("an exhausted heap costs one test", () => {
  for (const command of ["not hoard", "sh -c 'echo a' | hoard"]) {
    survives(command, "FAIL", /out of memory/, ["-j2", "--timeout=20"]);
  }
});

Deno.test("a tool that ends its thread costs one test", () => {
  survives("leave", "FAIL", /worker .* exited/);
});

Deno.test("a killed child fails its test", () => {
  survives("sh -c 'kill -9 $$'", "FAIL", /SIGKILL/);
});

Deno.test("a gigabyte of output is cut short", () => {
  survives("flood", "FAIL", /failed \(.*\): flood/);
  survives("sh -c 'head -c 1000000000 /dev/zero; exit 1'", "FAIL", /failed \(.*\): sh/);
});

async function interrupted(command: string, marker: string, workers: string) {
  using suite = suiteWith(command);
  const child = lowlit(suite.path, ["lit", ".", workers]).spawn();
  await until(() => statIfPresent(`${suite.path}/${marker}`), "the test to start");
  await new Promise((done) => setTimeout(done, 200));
  child.kill("SIGINT");
  const { code, stdout } = outcomeOf(await child.output());
  match(stdout, /Skipped *: [1-3] [^]*Passed *: [12] /);
  equal(code, 130);
  if (marker === ".pid") ok(!isRunning(`${suite.path}/.pid`));
}

Deno.test("Ctrl-C ends the children and prints the summary so far", async () => {
  for (const workers of ["-j1", "-j2"]) await interrupted(SLEEPER, ".pid", workers);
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
