import assert from "node:assert/strict";
import { scratch } from "../../scratch.ts";
import { lowlit } from "./lowlit.ts";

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
  ];
  using dir = scratch({
    "a.ll": lines.map(([line]) => `; ${line}`).join("\r\n"),
    "b.ll": "; RUN: true\n; CHECK: x\n",
    "c.ll": "; RUN: %if a %{ FileCheck %s -check-prefix A %}\n; A-NOT: x\n",
  });
  const { code, text } = lowlit(dir.path, "lint", ".");
  const expected = lines.flatMap(([, kind], at) => kind ? [`a.ll:${at + 1} ${kind}`] : []);
  const found = [...text.matchAll(/^(\S+): .*\[(.*)\]$/gm)].map(([, at, kind]) => `${at} ${kind}`);
  assert.deepEqual(found, [...expected, "b.ll:2 unread-check"]);
  assert.equal(code, 1);
  assert.equal(lowlit(dir.path, "lint", "c.ll").code, 0);
});
