import assert from "node:assert/strict";
import { clang } from "../../../../lower/tools/hlsl/clang.ts";
import { callTool } from "../../../call_tool.ts";

const FLAGS = "-cc1 -triple dxil-pc-shadermodel6.3-library -x hlsl -finclude-default-header";

const compile = (stdin: string, flags = "-O1") =>
  callTool(clang, `${FLAGS} ${flags} -emit-llvm -o -`.split(" "), { stdin });

Deno.test("-O1 reduces a function that computes nothing", () => {
  const { stdout } = compile("int f(float x) { return asint(x); } int g(uint y) { return y; }");
  assert.match(stdout, /entry:\n {2}%0 = bitcast float %x to i32\n {2}ret i32 %0\n/);
  assert.match(
    stdout,
    /\(i32 noundef returned %y\) local_unnamed_addr #0 \{\nentry:\n {2}ret i32 %y/,
  );
});

Deno.test("-O1 is not implemented for anything more", () => {
  const sources = [
    "int f(int x) { return x + 1; }",
    "void f(out int x) { x = 1; }",
    "static int n; int f(int x) { n = x; return x; }",
    "int f(int x) { if (x) return x; return x; }",
    "int g(); int f(int x) { g(); return x; }",
    "int f(int x) { GroupMemoryBarrier(); return x; }",
  ];
  for (const source of sources) assert.equal(compile(source).outcome.kind, "not-implemented");
});

Deno.test("a flag that would change Clang's output is never ignored", () => {
  for (
    const flag of [
      "-Os",
      "-debug-info-kind=limited",
      "-ffp-contract=fast",
      "-fno-inline",
      "-ffp-contract=on",
    ]
  ) {
    assert.equal(compile("void f() {}", flag).outcome.kind, "not-implemented");
  }
});

Deno.test("with no passes, -O1 is not implemented where Clang would mark a lifetime", () => {
  const flags = "-O1 -disable-llvm-passes";
  assert.match(compile("int f(int x) { return x + 1; }", flags).stdout, /add nsw/);
  assert.equal(compile("void f() { int local; }", flags).outcome.kind, "not-implemented");
});
