import assert from "node:assert/strict";
import { readBaseline } from "../../../lit/conformance/baseline.ts";
import { contentHash } from "../../../lit/content_hash.ts";
import { readFile } from "../../../support/files.ts";
import { PROJECT, readJson } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { runLowlit } from "../run_lit.ts";

const PASS = "RUN: echo a\n";
const V1 = readFile(`${import.meta.dirname}/Inputs/baseline-v1.json`);

Deno.test("a broken lowering is named, and recorded only on request", () => {
  using dir = scratch({ "t/sine.ll": readFile(`${PROJECT}/examples/dxil/sine.ll`) });
  const run = (...args: string[]) =>
    runLowlit(dir.path, "conformance", "t", "--baseline=b.json", ...args);
  assert.equal(run("--update").code, 0);
  Deno.writeTextFileSync(
    `${dir.path}/t/lit.config.ts`,
    `export default { tools: { opt: (call, opt) => opt({ ...call,
      stdout: { write: (text) => call.stdout.write(text.replaceAll("i32 13", "i32 12")) } }) } };`,
  );
  assert.match(run("--update").stdout, /Regressions \(1\)\n {2}sine.ll: passes -> wrong output/);
  assert.equal(run().code, 1);
  assert.deepEqual([run("--update", "--accept-regressions").code, run().code], [0, 0]);
});

Deno.test("neither XFAIL nor not makes a pass of a gap or a crash", () => {
  using dir = scratch({
    "lit.config.ts": "export default { tools: { boom() { throw 1; } } };",
    "a.test": "XFAIL: *\nRUN: boom\n",
    "b.test": "RUN: not boom\n",
    "c.test": "XFAIL: *\nRUN: not no-such-tool\n",
    "d.test": "XFAIL: *\nRUN: not echo\n",
    "e.test": `XFAIL: *\n${PASS}`,
  });
  runLowlit(dir.path, "conformance", ".", "--json=r.json");
  assert.deepEqual(
    readJson(`${dir.path}/r.json`).tests.map(({ status }: { status: string }) => status),
    ["crash", "crash", "not-implemented", "skipped", "wrong-output"],
  );
});

Deno.test("a partial run keeps the rest, and merged shards tell every change", () => {
  using dir = scratch({ "s/a/x.test": PASS, "s/b/x.test": PASS, "s/b/y|<i>.test": PASS });
  const run = (...args: string[]) =>
    runLowlit(dir.path, "conformance", "--baseline=b.json", ...args);
  run("s", "--update");
  const recorded = readFile(`${dir.path}/b.json`);
  for (const part of [["s/a"], ["s", "--filter=a/x"]]) {
    assert.doesNotMatch(run(...part, "--update").stdout, /Removed|Added/);
    assert.equal(readFile(`${dir.path}/b.json`), recorded);
  }
  Deno.removeSync(`${dir.path}/s/a/x.test`);
  Deno.writeTextFileSync(`${dir.path}/s/b/y|<i>.test`, `REQUIRES: absent\n${PASS}`);
  for (const n of [1, 2]) run("s", "--num-shards=2", `--run-shard=${n}`, `--json=${n}.json`);
  const { code, stdout } = run("--merge", "1.json", "2.json", "--markdown=r.md");
  assert.equal(code, 1);
  assert.match(stdout, /Removed tests \(1\)\n {2}a\/x.test[^]*passes -> skipped.*changed too/);
  assert.ok(readFile(`${dir.path}/r.md`).includes("| b/y\\|&lt;i&gt;.test |"));
});

Deno.test("a test that a faulty config hides has regressed, and is not gone", () => {
  using dir = scratch({
    "t/lit.local.cfg": "config.suffixes = ['.test']",
    "t/a/lit.local.cfg": "config.suffixes = ['.q']",
    "t/a/x.q": PASS,
  });
  const run = (...args: string[]) =>
    runLowlit(dir.path, "conformance", "t", "--baseline=b.json", ...args);
  run("--update");
  Deno.writeTextFileSync(`${dir.path}/t/a/lit.local.cfg`, "config.suffixes = probe()");
  assert.match(run("--update").stdout, /Regressions \(1\)\n {2}a\/x.q: passes -> crashed/);
  assert.equal(run().code, 1);
  assert.deepEqual([run("--update", "--accept-regressions").code, run().code], [0, 0]);
});

Deno.test("the real tools' names and scratch paths are no difference, and they clobber nothing", () => {
  const tool = (word: string) => `#!/bin/sh\necho "$0: $1"; [ "$1" = odd ] && echo ${word}; true\n`;
  using dir = scratch({
    "own/cc1": tool("own"),
    "real/cc1": tool("real"),
    "t/a.test": "RUN: cc1 %t\n",
    "t/b.test": "RUN: cc1 odd > out\n",
    "t/c.test": "RUN: cc1 x | cc1 y\n",
    "t/d.test": "RUN: cc1 odd | cc1 y\n",
  });
  for (const side of ["own", "real"]) Deno.chmodSync(`${dir.path}/${side}/cc1`, 0o755);
  const { stdout } = runLowlit(dir.path, "conformance", "t", "--path=own", "--against=real");
  assert.match(
    stdout,
    /b.test: RUN line 1, stage 1: cc1 odd\s+file out, line 2[^]*d.test: .*stage 1[^]*tools: 2 of 4/,
  );
  assert.match(readFile(`${dir.path}/t/out`), /own\n$/);
});

Deno.test("a version 1 baseline opens, and line endings change neither it nor a hash", () => {
  using dir = scratch({ a: V1, b: `\xEF\xBB\xBF${V1.replaceAll("\n", "\r\n")}` });
  assert.equal(readBaseline(`${dir.path}/b`).tests.get("b/c.ll")?.status, "not-implemented");
  assert.equal(contentHash(`${dir.path}/a`), contentHash(`${dir.path}/b`));
});

Deno.test("a faulty baseline gets a located error", () => {
  const faults = [
    ['"version": 1', '"version": 2', /b:3:14: version 2 needs a newer/],
    ['    "a.ll"', '<<<<<<< HEAD\n"a.ll"', /b:6:1: an unresolved merge conflict/],
    ['"b/c.ll"', '"a.ll"', /b:7:5: "a.ll" occurs twice/],
    ["pass", "ok", /b:6:13: expected a status/],
  ] as const;
  for (const [right, wrong, message] of faults) {
    using dir = scratch({ b: V1.replace(right, wrong) });
    assert.throws(() => readBaseline(`${dir.path}/b`), message);
  }
});
