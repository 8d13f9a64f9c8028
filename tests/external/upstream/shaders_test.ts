// Every real shader becomes a container that the validator accepts, except for those listed here.

import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { dxv } from "../../../lower/tools/dxv.ts";
import { llc } from "../../../lower/tools/llc.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder } from "../../project.ts";
import { SHARED } from "../places.ts";

const EXCEPTIONS = [
  {
    files: /res-in-struct-local-arg/,
    reason: "Clang 23 never binds the resources of the struct.",
    error: /:\d+:\d+: .* must come straight from one binding/,
  },
  {
    files: /^shaders-hard.*select\.struct/,
    reason: "Clang 21 stores a pointer in a buffer.",
    error: /:\d+:\d+: .* can hold only numbers/,
  },
  {
    files: /^shaders-hard.*(array-global|array-subset|no-hoist-load-array|inc_counter_array)/,
    reason: "Clang 21 binds no array of resources, and passes a null handle, which is invalid IR.",
    error: /:\d+:\d+: error: invalid type for null constant/,
  },
  {
    files: /^shaders.*TestPipeline/,
    reason: "It was compiled without naming its entry, so the module has none.",
    error: /entryPoints must hold one record/,
  },
];

for (const folder of ["offload/compiled", "shaders", "shaders-hard", "shaders-23"]) {
  Deno.test(`each shader in ${folder} becomes valid DXIL, or is listed`, () => {
    const paths = filesUnder(join(SHARED, folder), /\.ll$/);
    assert.notEqual(paths.length, 0);
    for (const path of paths) {
      const name = relative(SHARED, path);
      const lowered = callTool(llc, ["-filetype=obj", "-o", "-", path]);
      const { code, stderr } = lowered.code === 0
        ? callTool(dxv, [], { stdin: lowered.stdout })
        : lowered;
      const exception = EXCEPTIONS.find(({ files }) => files.test(name));
      assert.equal(code, exception ? 1 : 0, `${name}: ${exception?.reason ?? stderr}`);
      assert.match(stderr, exception?.error ?? /^$/, name);
    }
  });
}
