import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cxxfilt } from "../../../lower/tools/hlsl/cxxfilt.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import { text } from "../../lit/run_lit.ts";
import { realTool, SHARED } from "../places.ts";

Deno.test("the names in Clang's output are demangled as the real llvm-cxxfilt does", () => {
  const compiled = join(SHARED, "offload/compiled");
  const files = readdirSync(compiled, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".O0.ll"));
  const names = files.flatMap((name) => readFile(join(compiled, name)).match(/\b_Z[\w.$]+/g) ?? []);
  const args = [...new Set(names)];
  assert.ok(args.length > 100);
  const real = new Deno.Command(realTool("llvm-cxxfilt"), { args }).outputSync();
  assert.deepEqual(callTool(cxxfilt, args).stdout.split("\n"), text(real.stdout).split("\n"));
});
