// Whatever one test does, the others keep their verdicts and no process is left.

import { deepStrictEqual, doesNotMatch, equal, fail, match, ok } from "node:assert/strict";
import { statIfPresent } from "../../../support/files.ts";
import { filesUnder } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { hasNotedGroup, lit, lowlit, outcomeOf, outputOf, until, untilEnded } from "../run_lit.ts";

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
const SLEEPER = "sh -c 'sleep 1000 & echo $! > %S/.pid; wait'";

/** Time limits to try in turn, in seconds: on a busy machine a sound test may miss the first. */
const LIMITS = [1, 4, 16, 64];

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

function run(command: string, args: string[]) {
  using suite = suiteWith(command);
  const outcome = lit(suite.path, [".", "-v", ...args], { LOWLIT_HEAP_MIB: "128" });
  deepStrictEqual(filesUnder(`${suite.path}/.tmp`, /workers/), []);
  return { ...outcome, pid: pidIn(suite.path) };
}

function pidIn(suite: string) {
  return statIfPresent(`${suite}/.pid`) ? Deno.readTextFileSync(`${suite}/.pid`) : "";
}

function expect(
  { code, verdicts, stdout }: ReturnType<typeof run>,
  verdict: string,
  cause: RegExp,
) {
  deepStrictEqual(verdicts, { ...OTHERS, "m.test": verdict });
  match(stdout, cause);
  ok(stdout.length < 2 ** 22);
  equal(code, 1);
}

function fails(command: string, cause: RegExp, workers = "-j2") {
  expect(run(command, [workers]), "FAIL", cause);
}

async function timesOut(command: string, workers: string) {
  for (const limit of LIMITS) {
    const outcome = run(command, [workers, `--timeout=${limit}`]);
    const wasTooShort = command === SLEEPER && !outcome.pid ||
      Object.keys(OTHERS).some((name) => outcome.verdicts[name] === "TIMEOUT");
    if (wasTooShort) continue;
    expect(outcome, "TIMEOUT", new RegExp(`time limit of ${limit} s`));
    if (outcome.pid) await untilEnded(outcome.pid);
    return;
  }
  fail("sound tests time out under every limit");
}

Deno.test("an endless loop times out", () => timesOut("spin", "-j1"));

Deno.test("a hung program times out, with its children", () => timesOut(SLEEPER, "-j2"));

Deno.test("a read that blocks times out", () => timesOut("mkfifo %t && FileCheck %t", "-j2"));

Deno.test("a stack overflow is a crash, which `not` does not invert", () => {
  fails("not recurse", /Maximum call stack/);
});

Deno.test("an exhausted heap costs one test", () => {
  for (const command of ["not hoard", "sh -c 'echo a' | hoard"]) {
    fails(command, /out of memory/);
  }
  fails("not opt -S -passes=scalarizer wide.in", /out of memory/, "-j1");
});

Deno.test("a tool that ends its thread costs one test", () => {
  fails("leave", /worker .* exited/);
});

Deno.test("a killed child fails its test", () => {
  fails("sh -c 'kill -9 $$'", /SIGKILL/);
});

Deno.test("a gigabyte of output is cut short", () => {
  fails("flood", /failed \(.*\): flood/);
  fails("sh -c 'head -c 1000000000 /dev/zero; exit 1'", /failed \(.*\): sh/);
});

Deno.test("a reader that stalls makes no test time out", async () => {
  const loud = "RUN: sh -c 'yes | head -c 200000'";
  using suite = scratch(Object.fromEntries([1, 2, 3, 4, 5, 6].map((at) => [`${at}.test`, loud])));
  let codes: string[] = [];
  for (const limit of LIMITS) {
    const child = lowlit(suite.path, ["lit", ".", "-a", "-j2", `--timeout=${limit}`]).spawn();
    // The pool gives a test two seconds more than its limit.
    await new Promise((done) => setTimeout(done, (limit + 3) * 1000));
    codes = Object.values(outcomeOf(await child.output()).verdicts);
    if (!codes.includes("TIMEOUT")) break;
  }
  deepStrictEqual(codes, new Array(6).fill("PASS"));
});

async function interrupted(command: string, workers: string, isBusy: (suite: string) => unknown) {
  using suite = suiteWith(command);
  const child = lowlit(suite.path, ["lit", ".", workers]).spawn();
  const output = outputOf(child);
  try {
    await until(() => output.text.includes("a.test") && isBusy(suite.path), "the test to start");
  } finally {
    child.kill("SIGINT");
    await Promise.all([output.done, child.stderr.cancel()]);
  }
  equal((await child.status).code, 130);
  doesNotMatch(output.text, /FAIL: .*m\.test/);
  match(output.text, /Skipped *: [1-3] [^]*Passed *: [12] /);
  deepStrictEqual(filesUnder(`${suite.path}/.tmp`, /./), []);
  if (pidIn(suite.path)) await untilEnded(pidIn(suite.path));
}

Deno.test("Ctrl-C ends the children and prints the summary so far", async () => {
  const isAsleep = (suite: string) => pidIn(suite) && hasNotedGroup(suite);
  await interrupted(SLEEPER, "-j1", isAsleep);
  await interrupted(`launch ${SLEEPER}`, "-j2", isAsleep);
});

Deno.test("Ctrl-C stops a tool that is busy in a worker", () =>
  interrupted("spin", "-j2", (suite) => statIfPresent(`${suite}/.spinning`)));

Deno.test("quick passes keep their verdicts when a later test ends their worker", () => {
  const test = "RUN: echo >> %t && count 1 < %t";
  const quick = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`a${at}.test`, test]));
  using suite = scratch({ ...quick, "lit.config.ts": CONFIG, "m.test": "RUN: leave" });
  const passes = Object.fromEntries(Object.keys(quick).map((name) => [name, "PASS"]));
  deepStrictEqual(lit(suite.path, [".", "-j1"], {}).verdicts, { ...passes, "m.test": "FAIL" });
});
