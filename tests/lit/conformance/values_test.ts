import assert from "node:assert/strict";
import { join } from "node:path";
import { scratch } from "../../scratch.ts";
import { runLowlit } from "../run_lit.ts";

const TEST = `; RUN: opt -S -passes=dce < %s | FileCheck %s
; CHECK: define i32 @half
define i32 @half(i32 %x) {
  %y = sdiv i32 %x, 2
  ret i32 %y
}
define fp128 @wide(fp128 %x) {
  ret fp128 %x
}
`;

Deno.test("--verify-values counts the functions, and fails a user's opt that CHECK lines let through", () => {
  using suite = scratch({
    "test/a.ll": TEST,
    "wrong-opt": "#!/bin/sh\nsed 's/sdiv i32 %x, 2/ashr i32 %x, 1/'\n",
  });
  const right = runLowlit(suite.path, "conformance", "--verify-values", "test");
  assert.match(
    right.stdout,
    /^Values: 1 functions compared, 0 with a difference; 1 not compared\n +1 .*fp128/m,
  );
  assert.equal(right.code, 0);

  Deno.chmodSync(join(suite.path, "wrong-opt"), 0o755);
  const wrong = runLowlit(
    suite.path,
    "conformance",
    "--verify-values",
    "--tool=opt=./wrong-opt",
    "test",
  );
  assert.match(wrong.stdout, /Tests that pass: 1 of 1/);
  assert.match(
    wrong.stdout,
    /a\.ll: opt changes what @half computes\n {2}input: {2}argument 0 = -1\n/,
  );
  assert.equal(wrong.code, 1);
});
