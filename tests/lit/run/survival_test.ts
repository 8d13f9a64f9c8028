// Whatever one test does, the others keep their verdicts and no process is left.

import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { statIfPresent } from "../../../support/files.ts";
import { filesUnder } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { isRunning, lit, lowlit, outcomeOf, until } from "../run_lit.ts";

const CONFIG = `const recurse = () => recurse() + 1;
export default {
  tools: {
    spin({ files }) { files.write(".spinning", ""); for (;;); },
    recurse,
    launch: ({ run, args }) => run(args).code,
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
) {
  using suite = suiteWith(command);
  const { code, verdicts, stdout } = lit(suite.path, [".", "-v", ...args], {
    LOWLIT_HEAP_MIB: "128",
  });
  deepStrictEqual(verdicts, { ...OTHERS, "m.test": verdict });
  match(stdout, cause);
  ok(stdout.length < 2 ** 22);
  equal(code, 1);
  if (command.includes(".pid")) ok(!isRunning(`${suite.path}/.pid`));
  deepStrictEqual(filesUnder(`${suite.path}/.tmp`, /workers/), []);
}

Deno.test("an endless loop times out", () => {
  survives("spin", "TIMEOUT", /time limit of 1 s/, ["-j1", "--timeout=1"]);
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
  survives("not opt -S -passes=scalarizer wide.in", "FAIL", /out of memory/, ["-j1"]);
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

Deno.test("a reader that stalls makes no test time out", async () => {
  const loud = "RUN: sh -c 'yes | head -c 200000'";
  using suite = scratch(Object.fromEntries([1, 2, 3, 4, 5, 6].map((at) => [`${at}.test`, loud])));
  const child = lowlit(suite.path, ["lit", ".", "-a", "-j2", "--timeout=1"]).spawn();
  await new Promise((done) => setTimeout(done, 4000));
  const { verdicts } = outcomeOf(await child.output());
  deepStrictEqual(Object.values(verdicts), new Array(6).fill("PASS"));
});

async function interrupted(command: string, marker: string, flag: string) {
  using suite = suiteWith(command);
  const child = lowlit(suite.path, ["lit", ".", flag]).spawn();
  await until(() => statIfPresent(`${suite.path}/${marker}`), "the test to start");
  await new Promise((done) => setTimeout(done, 200));
  child.kill("SIGINT");
  const { code, stdout } = outcomeOf(await child.output());
  doesNotMatch(stdout, /FAIL: .*m\.test/);
  match(stdout, /Skipped *: [1-3] [^]*Passed *: [12] /);
  equal(code, 130);
  deepStrictEqual(filesUnder(`${suite.path}/.tmp`, /./), []);
  if (marker === ".pid") ok(!isRunning(`${suite.path}/.pid`));
}

Deno.test("Ctrl-C ends the children and prints the summary so far", async () => {
  await interrupted(SLEEPER, ".pid", "-j1");
  await interrupted(`launch ${SLEEPER}`, ".pid", "-j2");
});

Deno.test("Ctrl-C stops a tool that is busy in a worker", () =>
  interrupted("spin", ".spinning", "-j2"));
