import { deepStrictEqual, equal, match } from "node:assert/strict";
import { NotImplemented } from "../../../support/errors.ts";
import { RELEASE_VARIABLE, type Tool } from "../../../support/tool.ts";
import { toolbox } from "../../../cli/toolbox.ts";
import { found, results } from "../run_lit.ts";

/** Stands in for a compiler: it prints the release that it behaves as. */
const opt: Tool = ({ args, env, stdout, note }) => {
  if (args[0] === "-lacking") throw new NotImplemented("pass lacking");
  if (args[0] === "-crash") throw new TypeError("oops");
  const name = env[RELEASE_VARIABLE] ?? "23.0";
  note({ kind: "release", name, guessed: !env[RELEASE_VARIABLE] });
  note({ kind: "uses", category: "pass", name: "echo" });
  stdout.write(`release ${name}\n`);
  return 0;
};
const tools = { ...toolbox, compilerTools: { opt: () => Promise.resolve(opt) } };

async function resultOf(script: string, options = {}, files = {}) {
  return (await results({ "a.test": script, ...files }, options, tools))["a.test"];
}

Deno.test("each verdict comes with its cause", async () => {
  const cases: [string, string, string?, RegExp?][] = [
    ["RUN: opt", "PASS"],
    ["RUN: not opt", "FAIL", "wrong-output", /exited with 1/],
    ["RUN: opt -lacking | FileCheck %s\nCHECK: a", "FAIL", "not-implemented", /^pass lacking$/],
    ["RUN: not opt -lacking", "FAIL", "not-implemented", /^pass lacking$/],
    ["RUN: not opt -crash", "FAIL", "crash", /TypeError: oops/],
    ["RUN: not no-such-tool", "FAIL", "missing-tool", /^no-such-tool$/],
    ["XFAIL: *\nRUN: opt", "XPASS"],
    ["XFAIL: *\nRUN: not opt", "XFAIL", "wrong-output", /exited/],
    ["XFAIL: *\nRUN: opt -lacking", "XFAIL", "not-implemented", /pass lacking/],
    ["XFAIL: *\nRUN: no-such-tool", "XFAIL", "missing-tool", /no-such-tool/],
    ["XFAIL: absent\nRUN: opt", "PASS"],
    ["REQUIRES: asserts\nRUN: opt", "UNSUPPORTED", "skipped", /^requires asserts$/],
    ["REQUIRES: x86-registered-target\nRUN: opt", "UNSUPPORTED", "skipped", /target$/],
    ["REQUIRES: symlnks\nRUN: opt", "UNSUPPORTED", "skipped", /did you mean symlinks/],
    ["UNSUPPORTED: system-{{.*}}\nRUN: opt", "UNSUPPORTED", "skipped", /unsupported with system/],
    ["nothing", "UNRESOLVED", "invalid", /no 'RUN:' line/],
    ["REQUIRES: a &&\nRUN: opt", "UNRESOLVED", "invalid", /a\.test:1/],
  ];
  for (const [script, code, kind, detail] of cases) {
    const result = await resultOf(script);
    deepStrictEqual([result.code, result.cause?.kind], [code, kind], script);
    if (detail) match(result.cause!.detail, detail);
  }
});

Deno.test("a retried test keeps every attempt", async () => {
  const result = await resultOf("ALLOW_RETRIES: 5\nRUN: echo >> %t\nRUN: count 3 < %t");
  deepStrictEqual([result.code, result.attempts.length, result.allowedAttempts], [
    "FLAKYPASS",
    3,
    6,
  ]);
});

Deno.test("a pass keeps its notes, and its commands and pipes on request", async () => {
  const script = "RUN: opt | count 1\nRUN: opt";
  const plain = await resultOf(script);
  deepStrictEqual([plain.attempts, plain.notes.map(({ kind }) => kind)], [[], ["release", "uses"]]);
  const kept = await resultOf(script, { keepOutput: true, keepPipes: true });
  equal(kept.attempts[0][0].stages[0].pipedOut, "release 23.0\n");
});

Deno.test("a failure under a guessed release names the one that passes", async () => {
  const script = "RUN: opt | FileCheck %s\nCHECK: release 21.0";
  const hints = async (options: object) => {
    const { code, notes } = await resultOf(script, options);
    equal(code, "FAIL");
    return notes.flatMap((note) =>
      note.kind === "hint" && /--llvm/.test(note.text) ? note.text : []
    );
  };
  deepStrictEqual(await hints({}), ["ran as LLVM 23.0, but passes with --llvm=21.0"]);
  deepStrictEqual(await hints({ release: "23.0" }), []);
  equal((await resultOf(script, { release: "21.0" })).code, "PASS");
});

Deno.test("a config defines tools, wraps bundled ones, and sets words and variables", async () => {
  const config = `export default {
    features: ["fast"],
    environment: { WHO: "me" },
    substitutions: { "%greet": "greet %word", "%word": "a\\\\\\\\b", "%{flags}": "" },
    tools: {
      greet: ({ args, env, stdout }) => (stdout.write(args[0] + " " + env.WHO + "\\n"), 0),
      opt: (call, opt) => (call.stdout.write("wrapped "), opt(call)),
      forgetful() {},
    },
  };`;
  const script = `REQUIRES: fast
REDEFINE: %{flags} = --match-full-lines
RUN: %greet > %t && opt >> %t && echo %words >> %t
RUN: FileCheck %{flags} %s < %t
CHECK: a\\b me
CHECK: wrapped release 23.0
CHECK: %words`;
  equal((await resultOf(script, {}, { "lit.config.ts": config })).code, "PASS");
  const { cause } = await resultOf("RUN: not forgetful", {}, { "lit.config.ts": config });
  match(cause!.detail, /must return its exit code/);
});

Deno.test("a faulty config fails its own directory alone", async () => {
  const all = await results({
    "a/lit.local.cfg": "\nopen('x')",
    "a/deep/1.test": "RUN: echo",
    "b/1.test": "RUN: echo",
  });
  deepStrictEqual([all["a/deep/1.test"].code, all["b/1.test"].code], ["UNRESOLVED", "PASS"]);
  match(all["a/deep/1.test"].cause!.detail, /a\/lit\.local\.cfg:2: /);
});

Deno.test("tests of one name, and two runs, have different scratch files", async () => {
  const script = "RUN: echo >> %t\nRUN: count 1 < %t";
  const files = { "a/x.test": script, "b/x.test": script };
  const runs = await Promise.all([results(files), results(files)]);
  deepStrictEqual(runs.flatMap(Object.values).map(({ code }) => code), Array(4).fill("PASS"));
});

Deno.test("a test that changes its own file reads the change", async () => {
  const changes = [
    "echo new > %s",
    "echo new > %t; cp %t %s",
    "sh -c 'echo new > %s'",
    "echo '@new = global i8 0' | opt -S -o %s",
  ];
  const check = "FileCheck --input-file=%s %S/check";
  const files = changes.map((change, at) => [`${at}.test`, `RUN: ${change}\nRUN: ${check}`]);
  const retried = `ALLOW_RETRIES: 1\nRUN: ${check} || not echo new > %s`;
  const all = await results({
    ...Object.fromEntries(files),
    "retried.test": retried,
    "check": "CHECK: {{^@?}}new",
  });
  deepStrictEqual(Object.values(all).map(({ code }) => code), [
    ...changes.map(() => "PASS"),
    "FLAKYPASS",
  ]);
});

Deno.test("a pass on a retry is flaky, even where failure is expected", async () => {
  const all = await results({ "a.test": "ALLOW_RETRIES: 1\nXFAIL: *\nRUN: not /bin/mkdir %t" });
  equal(all["a.test"].code, "FLAKYPASS");
});

Deno.test("a suite sets its time limit on its config", async () => {
  const [{ settings }] = await found({ "lit.cfg": "config.maxIndividualTestTime = 3", "a.ll": "" });
  equal(settings.timeoutSeconds, 3);
});

Deno.test("--exclude-xfail is decided before a test's conditions", async () => {
  const all = await results({ "a.test": "REQUIRES: absent\nXFAIL: *\nRUN: true" }, {
    excludeXfail: true,
  });
  deepStrictEqual(all["a.test"].code, "EXCLUDED");
});
