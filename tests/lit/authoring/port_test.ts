import assert from "node:assert/strict";
import { readProvenance } from "../../../lit/config/provenance.ts";
import { readFile, statIfPresent } from "../../../support/files.ts";
import { scratch } from "../../scratch.ts";
import { runLowlit } from "../run_lit.ts";

const input = (name: string) => readFile(`${import.meta.dirname}/Inputs/${name}`);
const expecting = (release: string) => `RUN: env | grep LOWLIT_LLVM=${release}\n`;

Deno.test("port copies what a test needs, lists changes and keeps local edits", () => {
  using dir = scratch({
    "up/test/A/a.test": "RUN: cat %S/Inputs/in\n",
    "up/test/A/lit.local.cfg": "config.suffixes = ['.test']\n",
    "up/test/A/Inputs/in": "1",
    "up/test/A/Inputs/other": "",
  });
  const port = (...flags: string[]) =>
    runLowlit(dir.path, "port", "up/test", "--into=to", ...flags);
  assert.match(port().stdout, /A\/lit.local.cfg[^]*1 of 1 test passed/);
  assert.equal(statIfPresent(`${dir.path}/to/A/Inputs/other`), undefined);
  Deno.writeTextFileSync(`${dir.path}/up/test/A/Inputs/in`, "2");
  assert.match(port().stdout, /changed +to\/A\/Inputs\/in/);
  Deno.writeTextFileSync(`${dir.path}/up/test/A/Inputs/in`, "3");
  Deno.writeTextFileSync(`${dir.path}/to/A/Inputs/in`, "mine");
  assert.equal(port().code, 1);
  assert.equal(readFile(`${dir.path}/to/A/Inputs/in`), "mine");
  assert.equal(port("--force").code, 0);
  assert.equal(readFile(`${dir.path}/to/A/Inputs/in`), "3");
});

Deno.test("a version-1 record gives each test its own release", () => {
  using dir = scratch({
    "lowlit-ported.json": input("provenance_v1.json"),
    "a.test": expecting("21.1"),
    "b.test": expecting("23.0"),
  });
  assert.match(runLowlit(dir.path, "lit", ".").stdout, /Passed *: 2/);
});

Deno.test("port follows a series with quoted paths, also saved with CRLF", () => {
  for (const ending of ["\n", "\r\n"]) {
    using dir = scratch({ "a.patch": input("series.patch").replaceAll("\n", ending) });
    const { stderr } = runLowlit(dir.path, "port", "a.patch", "--into=to");
    assert.match(stderr, /only modifies llvm\/test\/old.ll/);
    assert.equal(readFile(`${dir.path}/to/café 100%.test`), "RUN: true\nend");
  }
});

Deno.test("port writes nothing outside its folder", () => {
  using dir = scratch({ "to/keep": "", "outside/keep": "" });
  Deno.symlinkSync("../outside", `${dir.path}/to/link`);
  for (const name of ["../outside/x.test", "link/x.test"]) {
    const patch = `--- /dev/null\n+++ b/test/${name}\n@@ -0,0 +1 @@\n+RUN: true\n`;
    Deno.writeTextFileSync(`${dir.path}/a.patch`, patch);
    assert.equal(runLowlit(dir.path, "port", "a.patch", "--into=to").code, 2);
    assert.equal(statIfPresent(`${dir.path}/outside/x.test`), undefined);
  }
});

Deno.test("port writes nothing when a file or a folder is in the way", () => {
  for (const obstacle of ["to/b", "to/b/x.test/keep"]) {
    using dir = scratch({
      "test/a.test": "RUN: true",
      "test/b/x.test": "RUN: true",
      [obstacle]: "",
    });
    assert.match(runLowlit(dir.path, "port", "test", "--into=to").stderr, /is in the way/);
    assert.equal(statIfPresent(`${dir.path}/to/a.test`), undefined);
  }
});

Deno.test("a patch's copies, renames and modes are followed", () => {
  using dir = scratch({ "a.patch": input("copies.patch") });
  const { stdout } = runLowlit(dir.path, "port", "a.patch", "--into=to");
  assert.match(stdout, /PASS +to\/copy.test\nPASS +to\/first.test\n2 of 2/);
  assert.equal(statIfPresent(`${dir.path}/to/Inputs/draft`), undefined);
});

Deno.test("a hunk that its header miscounts is refused", () => {
  for (const hunk of ["@@ -0,0 +1,2 @@\n+RUN: true\n", "@@ -1 +1 @@\n+RUN: true\n+b\n-a\n"]) {
    using dir = scratch({ "a.patch": `--- /dev/null\n+++ b/test/a.test\n${hunk}` });
    assert.match(runLowlit(dir.path, "port", "a.patch", "--into=to").stderr, /a.patch: line \d: /);
  }
});

Deno.test("--prune deletes what the source has removed, but no local edit", () => {
  const run = "RUN: true\n";
  using dir = scratch({ "test/a.test": run, "test/b.test": run, "test/c.test": run });
  const port = (...flags: string[]) => runLowlit(dir.path, "port", "test", "--into=to", ...flags);
  port();
  for (const name of "ab") Deno.removeSync(`${dir.path}/test/${name}.test`);
  Deno.writeTextFileSync(`${dir.path}/to/b.test`, "mine");
  assert.match(port("--prune").stdout, /pruned +to\/a.test\nremoved +to\/b.test.*kept/);
  assert.equal(statIfPresent(`${dir.path}/to/a.test`), undefined);
  assert.deepEqual([...readProvenance(`${dir.path}/to`).keys()], ["b.test", "c.test"]);
});

Deno.test("--prune tells two source folders of one name apart", () => {
  const run = "RUN: true\n";
  using dir = scratch({
    "one/test/a.test": run,
    "one/test/both.test": run,
    "two/test/b.test": run,
    "two/test/both.test": run,
    "new/test/b.test": run,
  });
  const port = (from: string, ...flags: string[]) =>
    runLowlit(dir.path, "port", `${from}/test`, "--into=to", ...flags).stdout;
  for (const from of ["one", "two", "one", "two"]) {
    assert.doesNotMatch(port(from, "--prune", "--force"), /pruned|removed/);
  }
  // A new copy takes the place of a folder, even if the first port from it does not prune.
  Deno.removeSync(`${dir.path}/two`, { recursive: true });
  assert.match(port("new"), /removed +to\/both.test/);
  assert.match(port("new", "--prune"), /pruned +to\/both.test/);
  assert.deepEqual([...readProvenance(`${dir.path}/to`).keys()], ["a.test", "b.test"]);
});

Deno.test("--prune keeps a file whose folder is not recorded, or that a patch only moves", () => {
  const entry = { source: "test/a.test", sha256: "0" };
  using dir = scratch({
    "to/lowlit-ported.json": JSON.stringify({ version: 1, files: { "a.test": entry } }),
    "to/a.test": "RUN: true\n",
    "test/b.test": "RUN: true\n",
    "move":
      "diff --git a/test/b.test b/test/c.test\nrename from test/b.test\nrename to test/c.test\n",
  });
  const port = (...args: string[]) => runLowlit(dir.path, "port", "--into=to", "--prune", ...args);
  assert.match(port("test").stdout, /kept +to\/a.test/);
  assert.match(port("move").stderr, /only modifies test\/c.test/);
  assert.ok(statIfPresent(`${dir.path}/to/b.test`));
  assert.match(port("test", "--force").stdout, /pruned +to\/a.test/);
});

Deno.test("port records the newest release under which a test passes, and copies no patch", () => {
  using dir = scratch({
    "test/a.test": "RUN: env | grep -E 'LOWLIT_LLVM=2[01]'\n",
    "test/b.test": "RUN: false\n",
    "test/patch.test": input("series.patch"),
  });
  runLowlit(dir.path, "port", "test", "--into=to");
  const releases = [...readProvenance(`${dir.path}/to`)].map(([name, one]) => [name, one.release]);
  assert.deepEqual(releases, [["a.test", "21.1"], ["b.test", undefined]]);
});

Deno.test("port does not take its own copies for tests of the source", () => {
  using dir = scratch({ "test/a.test": "RUN: true\n" });
  for (const _ of [1, 2]) runLowlit(dir.path, "port", "test", "--into=test/to");
  assert.deepEqual([...readProvenance(`${dir.path}/test/to`).keys()], ["a.test"]);
});

Deno.test("a patch that was saved as UTF-16 is told so", () => {
  using dir = scratch({ a: `\xFF\xFE${input("series.patch").replace(/[^]/g, "$&\0")}` });
  const { code, stderr } = runLowlit(dir.path, "port", "a", "--into=to");
  assert.match(stderr, /it is UTF-16, so save it as UTF-8/);
  assert.equal(code, 2);
});
