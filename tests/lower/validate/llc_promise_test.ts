// Where llc cannot write a container that dxv accepts, it writes none.

import { deepEqual, equal, match } from "node:assert/strict";
import { llc } from "../../../lower/tools/llc.ts";
import { callTool } from "../../call_tool.ts";

function compile(stage: string, threads: string, rest = "", ...flags: string[]) {
  const stdin = `target triple = "dxil-pc-shadermodel6.6-${stage}"
    define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="${threads}" { ret void }
    ${rest}`;
  return callTool(llc, ["--filetype=obj", ...flags], { stdin });
}

Deno.test("a library with an entry point has its code checked, and then gets no container", () => {
  const { code, stdout, stderr } = compile("library", "1,1,1");
  deepEqual([code, stdout], [undefined, ""]);
  match(stderr, /not implemented: writing a library's RDAT part/);
  const faulty = compile("library", "1,1,65");
  equal(faulty.code, 1);
  match(faulty.stderr, /invalid DXIL: Declared Thread Group Z size 65/);
});

Deno.test("only a chosen old release mixes samplers into a table, which excuses no other fault", () => {
  const withSrvAt = (register: number, ...flags: string[]) => {
    const signature = `!dx.rootsignatures = !{!0}
      !0 = !{ptr @main, !{!{!"DescriptorTable", i32 0, !1, !2, !3}}, i32 2}
      !1 = !{!"Sampler", i32 1, i32 0, i32 0, i32 -1, i32 0}
      !2 = !{!"SRV", i32 1, i32 0, i32 0, i32 -1, i32 0}
      !3 = !{!"SRV", i32 1, i32 ${register}, i32 0, i32 -1, i32 0}`;
    return compile("compute", "1,1,1", signature, ...flags);
  };
  equal(withSrvAt(1, "--llvm=21.1").code, 0);
  match(withSrvAt(1).stderr, /Samplers cannot be mixed/);
  match(withSrvAt(0, "--llvm=21.1").stderr, /invalid DXIL: Root Signature .* bound twice/);
});
