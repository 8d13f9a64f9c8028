import assert from "node:assert/strict";
import { scratch } from "../../scratch.ts";
import { runLowlit } from "../run_lit.ts";

Deno.test("lint names each kind of dead line, and passes over prose", () => {
  const lines = [
    ["RUN: echo | FileCheck %s"],
    ["CHECK-NEXT ret", "missing-colon"],
    ["CHECK-NETX: ret", "misspelled-directive"],
    ["REQUIRE: shell", "misspelled-keyword"],
    ["GONE-NEXT: ret", "unused-prefix"],
    ["CHECK: {{\\w+}}", "perl-escape"],
    ["XFAIL: assert", "unknown-feature"],
    ["CHECK: \\d {{\\\\d}}"],
    ["CHECK-NOT lines are not needed"],
    ["NOTE: prose"],
    ["CHECk: ret", "misspelled-directive"],
    ["check: %x = add", "misspelled-directive"],
    ["CHECK-next: ret", "misspelled-directive"],
    ["Check: that it holds"],
    ["CHECK{literal}: [[x]]", "misspelled-directive"],
    ["Requires: asserts", "misspelled-keyword"],
    ["Requires: a little care"],
  ];
  using dir = scratch({
    "a.ll": lines.map(([line]) => `; ${line}`).join("\r\n"),
    "b.ll": "; RUN: true\n; CHECK: x\n",
    "b2.ll": "; RUN: FileCheck %s\nret void ; CHECk: ret\nret void ; check: nothing\n",
    "c.ll": "; RUN: %if a %{ FileCheck %s -check-prefix A %}\n; A-NOT: x\n",
  });
  const { code, stdout } = runLowlit(dir.path, "lint", ".");
  const expected = lines.flatMap(([, kind], at) => kind ? [`a.ll:${at + 1} ${kind}`] : []);
  const found = [...stdout.matchAll(/^(\S+): .*\[(.*)\]$/gm)].map(([, at, kind]) =>
    `${at} ${kind}`
  );
  assert.deepEqual(found, [...expected, "b.ll:2 unread-check", "b2.ll:2 misspelled-directive"]);
  assert.equal(code, 1);
  assert.equal(runLowlit(dir.path, "lint", "c.ll").code, 0);
});

Deno.test("a test that cannot be read is one finding, and the others are still linted", () => {
  using dir = scratch({
    "a.test": `RUN: ${"%if a %{".repeat(1000)}\n`,
    "b.test": "RUN: true \\\n",
    "c.test": "RUN: true\nCHECK: x\n",
    "d/lit.local.cfg": "probe()",
  });
  const kinds = runLowlit(dir.path, "lint", ".").stdout.match(/(?<=\[)[\w-]+(?=\]$)/gm);
  assert.deepEqual(kinds, ["unreadable", "unreadable", "unread-check", "unreadable"]);
});
