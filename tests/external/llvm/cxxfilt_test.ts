import assert from "node:assert/strict";
import { join } from "node:path";
import { cxxfilt } from "../../../lower/tools/hlsl/cxxfilt.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder } from "../../project.ts";
import { runReal, SHARED } from "../places.ts";

Deno.test("the names in Clang's output are demangled as the real llvm-cxxfilt does", () => {
  const names = filesUnder(join(SHARED, "offload/compiled"), /\.O0\.ll$/)
    .flatMap((path) => readFile(path).match(/\b_Z[\w.$]+/g) ?? []);
  const args = [...new Set(names)];
  assert.ok(args.length > 100);
  const real = runReal("llvm-cxxfilt", args);
  assert.deepEqual(callTool(cxxfilt, args).stdout.split("\n"), real.stdout.split("\n"));
});
