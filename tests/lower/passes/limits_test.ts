// Small inputs that would take for ever if a pass went through all that their types describe.

import assert from "node:assert/strict";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";

Deno.test("a load of a hundred million 64-bit lanes is refused, not expanded", () => {
  const stdin = `target triple = "dxil-pc-shadermodel6.2-library"
    define void @f(target("dx.RawBuffer", i32, 1, 0) %h) {
      call { <100000000 x i64>, i1 } @llvm.dx.resource.load.rawbuffer(
        target("dx.RawBuffer", i32, 1, 0) %h, i32 0, i32 0)
      ret void
    }`;
  const { stderr } = callTool(opt, ["-S", "-dxil-intrinsic-expansion"], { stdin });
  assert.match(stderr, /limit exceeded: expanding llvm.dx.resource.load.rawbuffer/);
});

Deno.test("a fill does not look into fields of no size", () => {
  const doubling = Array.from({ length: 60 }, (_, at) => `%T${at + 1} = type {%T${at}, %T${at}}`);
  const stdin = `%T0 = type {}
    ${doubling.join("\n")}
    define void @f() {
      %a = alloca { i32, %T60, i32 }
      call void @llvm.memset(ptr %a, i8 0, i32 8, i1 false)
      ret void
    }`;
  const { stdout } = callTool(opt, ["-S", "-dxil-legalize"], { stdin });
  assert.equal(stdout.match(/store i32 0/g)?.length, 2);
});
