import { deepStrictEqual, equal, match, notEqual } from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { entriesOf } from "../../support/directories.ts";
import { statIfPresent } from "../../support/files.ts";
import { PROJECT } from "../project.ts";
import { scratch } from "../scratch.ts";
import { deno, hasNotedGroup, outcomeOf, outputOf, until, untilEnded } from "./run_lit.ts";

/** Each test that runs leaves a mark. */
function suite() {
  const marking = (name: string) => `RUN: touch %S/../marks/${name}\n`;
  return scratch({
    "marks/.keep": "",
    "s/one.test": marking("one"),
    "s/two.test": `${marking("two")}RUN: echo got | FileCheck %s\nCHECK: wanted`,
    "s/three.test": `${marking("three")}REQUIRES: gpu`,
    "s/twelve.test": marking("twelve"),
    "user_test.ts": `import { registerTests } from "${pathToFileURL(`${PROJECT}/mod.ts`)}";
      await registerTests(new URL("s", import.meta.url));`,
  });
}

function run(args: string[]) {
  using files = suite();
  const outcome = outcomeOf(deno(files.path, args, { INIT_CWD: files.path }).outputSync());
  const marks = entriesOf(`${files.path}/marks`).filter((name) => name !== ".keep");
  return { ...outcome, marks };
}

const DENO_TEST = ["test", "--no-check", "--config", `${PROJECT}/deno.json`, "user_test.ts"];

Deno.test("each file is one Deno test, and a failure shows its CHECK line", () => {
  const { code, stdout } = run([...DENO_TEST, "-A"]);
  match(
    stdout,
    /s\/one.test \.\.\. ok[^]*\(requires gpu\) \.\.\. ignored[^]*s\/two.test \.\.\. FAILED/,
  );
  match(stdout, /CHECK: wanted[^]*2 passed \| 1 failed \| 1 ignored/);
  equal(code, 1);
});

Deno.test("--filter runs only what it selects, whether or not lowlit can see it", () => {
  for (const permissions of ["-A", "-RWE"]) {
    deepStrictEqual(run([...DENO_TEST, permissions, "--filter", "s/tw"]).marks, ["twelve", "two"]);
  }
  deepStrictEqual(run([...DENO_TEST, "-A", "--filter=/e\\.test$/"]).marks, ["one", "twelve"]);
});

Deno.test("the test task takes paths and a filter", () => {
  const task = ["run", "-A", `${PROJECT}/cli/test_task/main.ts`];
  const { code, marks } = run([...task, "s/one.test", "s/two.test", "--filter", "one"]);
  deepStrictEqual([code, marks], [0, ["one"]]);
  equal(run([...task, "s"]).code, 1);
  match(run([...task, "marks"]).stdout, /Found no tests in marks/);
});

Deno.test("the test task gives the same verdicts when it cannot tell what a filter selects", () => {
  const task = ["run", "-A", `${PROJECT}/cli/test_task/main.ts`, "s"];
  const { stdout } = run([...task, "--filter=/(?i)TEST/"]);
  match(stdout, /CHECK: wanted[^]*2 passed \| 1 failed \| 1 ignored/);
});

Deno.test("a path or a filter that selects no test is an error", () => {
  const task = ["run", "-A", `${PROJECT}/cli/test_task/main.ts`];
  for (const args of [[...DENO_TEST, "-A"], [...task, "s"], [...task, "user_test.ts", "s"]]) {
    const { code, stdout, stderr } = run([...args, "--filter=absent"]);
    match(stdout + stderr, /filter selects no test/);
    notEqual(code, 0);
  }
  match(run([...task, "s", "marks"]).stdout, /Found no tests in marks/);
});

Deno.test("--watch reruns after a test is broken, and again after it is mended", async () => {
  const task = ["run", "-A", `${PROJECT}/cli/test_task/main.ts`, "s/one.test"];
  for (const args of [[...DENO_TEST, "-A", "--filter=one"], task]) {
    using files = suite();
    const child = deno(files.path, [...args, "--watch"], { INIT_CWD: files.path }).spawn();
    const output = outputOf(child);
    const path = `${files.path}/s/one.test`;
    try {
      for (const [summary, next] of [["ok | 1 passed", "false"], ["| 1 failed", "true"]]) {
        await until(() => output.text.includes(summary), summary);
        output.text = "";
        Deno.writeTextFileSync(path, `RUN: ${next}`);
        // The file system's own clock lags by some milliseconds, which may be before the run ended.
        Deno.utimeSync(path, new Date(), new Date());
      }
      await until(() => output.text.includes("ok | 1 passed"), "the mended test to pass");
    } finally {
      child.kill("SIGTERM");
      await Promise.all([output.done, child.stderr.cancel(), child.status]);
    }
  }
});

Deno.test("a signal to deno test ends the programs and clears the scratch files", async () => {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    using files = suite();
    const pid = `${files.path}/marks/pid`;
    Deno.writeTextFileSync(
      `${files.path}/s/one.test`,
      `RUN: sh -c 'sleep 1000 & echo $! > ${pid}; wait' %t`,
    );
    const child = deno(files.path, [...DENO_TEST, "-A", "--filter=one"]).spawn();
    await until(() => statIfPresent(pid)?.size && hasNotedGroup(files.path), "the test to start");
    child.kill(signal);
    notEqual((await child.output()).code, 0);
    await untilEnded(Deno.readTextFileSync(pid));
    await until(() => entriesOf(`${files.path}/.tmp`).length === 0, "the clean-up");
  }
});
