// Inputs that LLVM 21.1.8 miscompiles or crashes on.

import { deepStrictEqual, equal, match } from "node:assert/strict";
import { join } from "node:path";
import { llc } from "../../../lower/tools/llc.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";
import { SHARED } from "../places.ts";

const cwd = join(SHARED, "cases/directx");

for (const [release, vectorStride] of [["21.1", "4"], ["23.0", "3"]]) {
  const runOpt = (pass: string, file: string) =>
    callTool(opt, [`--llvm=${release}`, "-S", pass, file], { cwd });

  Deno.test(`under ${release}, data scalarization keeps the stride of a row`, () => {
    const { stdout } = runOpt("-dxil-data-scalarization", "row-stride.ll");
    match(stdout, /= getelementptr \[5 x i32\], ptr %m, i32 %row\n/);
  });

  Deno.test(`under ${release}, flattening keeps the offset of a field`, () => {
    const { stdout } = runOpt("-dxil-flatten-arrays", "struct-offset.ll");
    match(stdout, /%1 = mul i32 %i, 1\n {2}%2 = add i32 0, %1\n/);
    match(stdout, /= getelementptr \[2 x %S\], ptr %s, i32 0, i32 %2, i32 1, i32 1, i32 2\n/);
  });

  Deno.test(`under ${release}, three lanes are loaded from three addresses`, () => {
    const args = [`--llvm=${release}`, "--filetype=asm", "-o", "-", "vector-lanes.ll"];
    const { stdout } = callTool(llc, args, { cwd });
    const load =
      /mul i32 %i, (\d+)\n.* add i32 (\d+), .*\n.*getelementptr \[\d+ x i32\].*\n.*load i32/g;
    deepStrictEqual(
      [...stdout.matchAll(load)].map(([, stride, lane]) => [stride, lane]),
      ["0", "1", "2"].map((lane) => [vectorStride, lane]),
    );
  });

  Deno.test(`under ${release}, a phi of two handles gets a located error`, () => {
    const { code, stderr } = runOpt("-dxil-op-lower", "handle-phi.ll");
    equal(code, 1);
    match(stderr, /^error: handle-phi\.ll:\d+:\d+: in function f: /);
  });
}
