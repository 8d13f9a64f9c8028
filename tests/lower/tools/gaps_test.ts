import assert from "node:assert/strict";
import { llc } from "../../../lower/tools/llc.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";

const GAPS = [
  [opt, "-S -passes=licm", "pass licm"],
  [opt, "-S -instcombine", "pass instcombine"],
  [opt, "-S -passes=function(loop(licm))", "pass loop"],
  [opt, "-S -passes=default<O2>", "pass default"],
  [opt, "-S -passes=print<domtree>", "pass print<domtree>"],
  [opt, "-S -passes=dxil-of-the-future", "pass dxil-of-the-future"],
  [opt, "-S -passes=drop-unnecessary-assumes", "pass drop-unnecessary-assumes"],
  [opt, "-S -passes=no-such-pass", "pass no-such-pass"],
  [opt, "-S --llvm=23.0 -passes=function(dce,no-such-pass)", "pass no-such-pass"],
  [llc, "--llvm=21.0 -no-such-flag", "flag -no-such-flag"],
  [opt, "-S -stats", "flag -stats"],
  [opt, "-scalarizer", "bitcode output from opt (add -S)"],
  [llc, "-mtriple=x86_64-linux-gnu", "code generation for a target other than DirectX"],
] as const;

for (const [tool, args, what] of GAPS) {
  Deno.test(`${args} is not implemented, and so has no exit code`, () => {
    const { outcome } = callTool(tool, args.split(" "));
    assert.deepEqual(outcome, {
      kind: "not-implemented",
      what,
      message: `not implemented: ${what}`,
    });
  });
}

Deno.test("a reduction of a hundred million lanes is refused, not expanded", () => {
  const stdin = `define i32 @f(<100000000 x i32> %x) {
    %sum = call i32 @llvm.vector.reduce.add(<100000000 x i32> %x)
    ret i32 %sum
  }`;
  const { code, stderr } = callTool(opt, ["-S", "-dxil-intrinsic-expansion"], { stdin });
  assert.equal(code, undefined);
  assert.match(stderr, /limit exceeded: expanding llvm.vector.reduce.add/);
});
