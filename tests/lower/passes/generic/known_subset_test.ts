import assert from "node:assert/strict";
import { opt } from "../../../../lower/tools/opt.ts";
import { callTool } from "../../../call_tool.ts";

function run(pass: string, body: string) {
  const stdin = `target triple = "dxil-pc-shadermodel6.3-library"
    define i32 @f(i32 %a, i32 %b, ptr %p, <2 x i32> %v) {\n${body.replaceAll("; ", "\n")}\n}`;
  return callTool(opt, ["-S", `-passes=${pass}`], { stdin });
}

/** LLVM changes each of these in a way that lowlit's pass does not know. */
const BEYOND = [
  ["early-cse", "%x = add i32 %a, 0; ret i32 %x"],
  ["early-cse", "%x = add i32 %a, %b; %y = sub i32 %x, %b; ret i32 %y"],
  ["early-cse", "%x = shl nuw i32 %a, 3; %y = lshr i32 %x, 3; ret i32 %y"],
  [
    "early-cse",
    "%c = icmp eq i32 %a, %b; br i1 %c, label %t, label %e; t: %x = sub i32 %a, %b; ret i32 %x; e: ret i32 1",
  ],
  ["dse", "store i32 %a, ptr %p; br label %n; n: store i32 %b, ptr %p; ret i32 0"],
  ["dse", "%x = load i32, ptr %p; store i32 %x, ptr %p; ret i32 0"],
  ["dse", "store i32 1, ptr %p; store i8 2, ptr %p; ret i32 0"],
  [
    "vector-combine",
    "%x = load <2 x i32>, ptr %p; %y = extractelement <2 x i32> %x, i32 1; ret i32 %y",
  ],
];

Deno.test("a pass that knows a part of LLVM's work gives no verdict beyond it", () => {
  for (const [pass, body] of BEYOND) {
    const { outcome, code } = run(pass, body);
    assert.equal(code, undefined, body);
    assert.match(JSON.stringify(outcome), new RegExp(`pass ${pass} on this`));
  }
});

Deno.test("dse removes an overwritten store and keeps the last", () => {
  const { stdout } = run("dse", "store i32 %a, ptr %p; store i32 %b, ptr %p; ret i32 0");
  assert.deepEqual(stdout.match(/store i32 %\w/g), ["store i32 %b"]);
});
