import assert from "node:assert/strict";
import { entriesOf } from "../../../support/directories.ts";
import { readFile } from "../../../support/files.ts";
import { readJson } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { lit } from "../run_lit.ts";

const FILES = { "s/a.test": "RUN: echo\n", "s/b.test": "RUN: echo\n", "out/r.xml": "old" };

Deno.test("a shard's files hold only its tests, and a unique name overwrites nothing", () => {
  using dir = scratch(FILES);
  const shard = ["--num-shards=2", "--run-shard=2"];
  lit(dir.path, ["s", ...shard, "--xunit-xml-output=out/r.xml", "--use-unique-output-file-name"]);
  const [made] = entriesOf(`${dir.path}/out`).filter((name) => /^r\.\w+\.xml$/.test(name));
  assert.deepEqual(readFile(`${dir.path}/out/${made}`).match(/\w\.test/g), ["b.test"]);
  assert.equal(readFile(`${dir.path}/out/r.xml`), "old");
});

Deno.test("a test that a filter leaves out is skipped in the XML, and absent from the JSON", () => {
  using dir = scratch(FILES);
  lit(dir.path, ["s", "--filter=a.test", "--xunit-xml-output=r.xml", "-o", "r.json"]);
  assert.match(readFile(`${dir.path}/r.xml`), /name="b.test"[^>]*>\s*<skipped/);
  assert.equal(readJson(`${dir.path}/r.json`).tests.length, 1);
});
