import assert from "node:assert/strict";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";
import { BROKEN, DIAMOND, inFunction } from "./broken.ts";

for (const [complaint, stdin] of Object.entries(BROKEN)) {
  Deno.test(`the verifier says: ${complaint}`, () => {
    const { code, stderr, stdout } = callTool(opt, ["--llvm=21.1", "-S"], { name: "opt", stdin });
    assert.deepEqual({ code, stdout }, { code: 1, stdout: "" });
    assert.ok(stderr.startsWith(complaint), stderr);
    assert.ok(stderr.endsWith("opt: -: error: input module is broken!\n"), stderr);
  });
}

Deno.test("a phi may use what only its predecessor defines, and dead code anything", () => {
  const body =
    `${DIAMOND} %p = phi i32 [%y, %b], [0, %a]; ret i32 %p; dead: %q = add i32 %q, %y; ret i32 %q`;
  assert.equal(callTool(opt, ["-S"], { stdin: inFunction(body) }).code, 0);
});

Deno.test("a construct whose rules are not written gets no verdict, and says where", () => {
  for (
    const line of [
      "call i32 @f(i1 %c, i32 %x), !memprof !{}",
      "call void (...) @llvm.localescape()",
    ]
  ) {
    const { outcome, code } = callTool(opt, ["-S"], { stdin: inFunction(`${line}; ret i32 0`) });
    assert.equal(code, undefined);
    assert.match(JSON.stringify(outcome), /verifying .*<stdin>:2:1/);
  }
});

Deno.test("where a later release has other rules, only 21.1 gets a verdict", () => {
  const stdin = inFunction("load atomic <2 x i8>, ptr null seq_cst, align 2; ret i32 0");
  assert.equal(callTool(opt, ["--llvm=21.1", "-S"], { stdin }).code, 1);
  assert.equal(callTool(opt, ["--llvm=22.1", "-S"], { stdin }).code, undefined);
});
