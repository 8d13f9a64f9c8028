// Every real shader lowers to IR that verifies and has no DirectX intrinsic left, except for those
// listed here, which cannot be right and get a located error.

import assert from "node:assert/strict";
import { join } from "node:path";
import { llc } from "../../../lower/tools/llc.ts";
import { callTool } from "../../call_tool.ts";
import { SHARED } from "../places.ts";

const REFUSED = {
  "shaders-hard": [
    // Clang 21 stores a pointer in a buffer.
    /select\.struct/,
    // Clang 21 binds no array of resources, and passes a null handle.
    /array-global|array-subset|no-hoist-load-array|inc_counter_array/,
  ],
  "shaders-23": [
    // Clang 23 never binds the resources of the struct.
    /res-in-struct-local-arg/,
  ],
};

for (const [folder, refused] of Object.entries(REFUSED)) {
  Deno.test(`each shader in ${folder} lowers or gets a located error`, () => {
    const cwd = join(SHARED, folder);
    const names = [...Deno.readDirSync(cwd)].map(({ name }) => name).filter((name) =>
      name.endsWith(".ll")
    );
    assert.notEqual(names.length, 0);
    for (const name of names) {
      const { code, stdout, stderr } = callTool(llc, ["-verify-each", "-o", "-", name], { cwd });
      if (refused.some((pattern) => pattern.test(name))) {
        assert.equal(code, 1, name);
        assert.ok(stderr.split(`${name}:`).some((rest) => /^\d+:\d+/.test(rest)), stderr);
      } else {
        assert.deepEqual([code, stderr], [0, ""], name);
        assert.doesNotMatch(stdout, /@llvm\.dx\./, name);
      }
    }
  });
}
