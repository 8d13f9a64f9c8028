import assert from "node:assert/strict";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";

const inFunction = (body: string) =>
  `define i32 @f(i1 %c, i32 %x) {\n${body.replaceAll("; ", "\n")}\n}`;
const DIAMOND = "a: br i1 %c, label %b, label %d; b: %y = add i32 %x, 1; br label %d; d:";

const BROKEN = {
  "Instruction does not dominate all uses!": inFunction(`${DIAMOND} ret i32 %y`),
  "Only PHI nodes may reference their own value!": inFunction("%y = add i32 %y, 1; ret i32 %y"),
  "PHINode should have one entry for each": inFunction(
    `${DIAMOND} %p = phi i32 [%y, %b]; ret i32 %p`,
  ),
  "PHI node entries do not match predecessors!": inFunction(
    `${DIAMOND} %p = phi i32 [0, %b], [0, %d]; ret i32 %p`,
  ),
  "PHI nodes not grouped at top": inFunction(
    `${DIAMOND} %z = add i32 1, 1; %p = phi i32 [0, %a], [0, %b]; ret i32 %p`,
  ),
  "Entry block to function must not have predecessors!": inFunction("a: br label %a"),
  "immarg operand has non-immediate parameter": inFunction(
    "%y = call i32 @llvm.abs.i32(i32 %x, i1 %c); ret i32 %y",
  ),
  "llvm intrinsics cannot be defined!": "define void @llvm.mine() {\nret void\n}",
  "Attribute 'optnone' requires 'noinline'!": "define void @f() optnone {\nret void\n}",
};

for (const [complaint, stdin] of Object.entries(BROKEN)) {
  Deno.test(`the verifier says: ${complaint}`, () => {
    const { code, stderr, stdout } = callTool(opt, ["-S"], { name: "opt", stdin });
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
