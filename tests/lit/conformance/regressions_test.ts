import assert from "node:assert/strict";
import { mergeResults } from "../../../lit/conformance/merge.ts";
import { readFile } from "../../../support/files.ts";
import { readJson } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { lowlit, runLowlit } from "../run_lit.ts";

const PASS = "RUN: echo a\n";

Deno.test("a merge misses neither a shard nor a test that is no longer found", () => {
  using dir = scratch({ "s/a.test": PASS, "s/b.test": PASS, "s/c.c": `// ${PASS}` });
  const run = (...args: string[]) => runLowlit(dir.path, "conformance", ...args);
  run("s", "--baseline=b.json", "--update");
  Deno.writeTextFileSync(`${dir.path}/s/c.c`, "// RUM: echo a\n");
  for (const n of [1, 2]) run("s", "--num-shards=2", `--run-shard=${n}`, `--json=${n}.json`);
  assert.match(run("--merge", "1.json", "1.json").stderr, /shard 2 of 2 is missing/);
  const { code, stdout } = run("--merge", "1.json", "2.json", "--baseline=b.json");
  assert.match(stdout, /Regressions \(1\)\n {2}c.c: .*not found as a test: it has no RUN line/);
  assert.equal(code, 1);
  const other = { release: "auto", tests: new Map([["s/a.test", { status: "pass", hash: "" }]]) };
  assert.throws(
    () => mergeResults([1, 2].map((n) => `${dir.path}/${n}.json`), other),
    /has no test/,
  );
});

Deno.test("a run of only skipped tests fails", () => {
  using dir = scratch({ "a.test": `REQUIRES: absent\n${PASS}` });
  const { code, stdout } = runLowlit(dir.path, "conformance", ".");
  assert.match(stdout, /every test was skipped/);
  assert.equal(code, 1);
});

Deno.test("two runs that update one baseline keep both sets of records", async () => {
  const meet = (own: string, other: string) =>
    `RUN: sh -c 'touch ../${own}; until test -e ../${other}; do sleep 0.02; done'\n`;
  using dir = scratch({ "s/a/x.test": meet("1", "2"), "s/b/y.test": meet("2", "1") });
  const flags = ["--baseline=b.json", "--update", "--timeout=60"];
  await Promise.all(
    ["s/a", "s/b"].map((s) => lowlit(dir.path, ["conformance", s, ...flags]).output()),
  );
  assert.equal(readFile(`${dir.path}/b.json`).match(/[xy].test": "pass/g)!.length, 2);
});

Deno.test("a baseline's release is a choice, and RUN lines after a gap are counted", () => {
  const gap = "RUN: opt -S -passes=loop-vectorize %s";
  using dir = scratch({
    "s/a.test": "RUN: env | grep LOWLIT_LLVM=21.1\n",
    "s/b.ll": `; ${PASS}; ${gap}\n; ${PASS}; CHECK: @dx.op.bufferStore.f32(i32 69\n`,
    "s/c.ll": `; ${gap} && cd %t\n; RUN: rm c.ll\n`,
  });
  const run = (...args: string[]) =>
    runLowlit(dir.path, "conformance", "s", "--baseline=b.json", ...args);
  run("--llvm=21.1", "--update");
  const { code, stdout } = run("--json=r.json");
  assert.equal(code, 0);
  assert.match(stdout, /b.ll: not implemented: .*; 2 of 3 RUN lines pass[^]*that pass: 3 of 6/);
  const { tests: [, b], tools } = readJson(`${dir.path}/r.json`);
  assert.deepEqual([b.passes, b.ops], [["loop-vectorize"], ["BufferStore"]]);
  assert.deepEqual(tools, { opt: ["bundled"] });
});

Deno.test("version 1 results open whole, and a missing shard of theirs is noticed", () => {
  const paths = [1, 2].map((n) => `${import.meta.dirname}/Inputs/results-v1-shard-${n}.json`);
  assert.deepEqual(
    JSON.parse(JSON.stringify(mergeResults(paths, undefined).tests)),
    paths.flatMap((path) => readJson(path).tests),
  );
  assert.throws(() => mergeResults(paths.slice(1), undefined), /a shard is missing/);
});

Deno.test("a recorded pass that a build tree no longer finds has regressed", () => {
  const config = (suffixes: string) =>
    `import os, lit.formats\nconfig.name = "s"\nconfig.suffixes = [${suffixes}]\n` +
    "config.test_format = lit.formats.ShTest()\nconfig.test_source_root = os.path.dirname(__file__)\n";
  using dir = scratch({
    "src/lit.cfg": config("'.a', '.b'"),
    "src/d/x.a": PASS,
    "src/d/y.b": `${PASS}#`,
    "build/test/lit.site.cfg": "import os\nconfig.test_exec_root = os.path.dirname(__file__)\n" +
      'lit_config.load_config(config, config.test_exec_root + "/../../src/lit.cfg")\n',
  });
  const run = (...args: string[]) =>
    runLowlit(dir.path, "conformance", "--baseline=b.json", ...args).stdout;
  run("build/test", "--update");
  Deno.writeTextFileSync(`${dir.path}/src/lit.cfg`, config("'.a'"));
  for (const path of ["build", "build/test", "build/test/d"]) {
    assert.match(run(path), /d\/y.b: passes -> still there/);
  }
  assert.match(run("build/test/d/x.a"), /outside the paths of this run: 1\nRegressions: none/);
});

Deno.test("a recorded pass that fails under a new name has regressed, until that is accepted", () => {
  using dir = scratch({ "s/a.test": PASS, "s/b.test": "RUN: cat %S/in\n", "s/in": "" });
  const run = (...args: string[]) =>
    runLowlit(dir.path, "conformance", "s", "--baseline=b.json", ...args);
  run("--update");
  Deno.removeSync(`${dir.path}/s/in`);
  for (const name of ["a.test", "b.test"]) {
    Deno.renameSync(`${dir.path}/s/${name}`, `${dir.path}/s/new_${name}`);
  }
  assert.match(
    run("--update").stdout,
    /Regressions \(1\)\n {2}b.test: passes -> moved to new_b.test/,
  );
  assert.deepEqual([run().code, run("--update", "--accept-regressions").code, run().code], [
    1,
    0,
    0,
  ]);
});

Deno.test("a report overwrites neither a test nor the results that it is made of", () => {
  using dir = scratch({ "a.test": PASS, "b.test": PASS });
  const run = (...args: string[]) => runLowlit(dir.path, "conformance", ...args);
  for (const _ of [1, 2]) assert.equal(run(".", "--json=r.json", "--html=r.html").code, 0);
  assert.match(run("--html", "a.test", "b.test").stderr, /would overwrite "a.test"/);
  assert.match(run("--merge", "r.json", "--html=r.json").stderr, /would overwrite "r.json"/);
});
