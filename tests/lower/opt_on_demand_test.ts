import { deepEqual, equal, notEqual } from "node:assert/strict";
import { opt } from "../../lower/tools/opt.ts";
import { optFor, PASS_FILES } from "../../lower/tools/opt_on_demand.ts";
import { callTool } from "../call_tool.ts";

const stdin = `target triple = "dxil-pc-shadermodel6.3-library"
define <2 x float> @f(<2 x float> %x) {
  %y = fadd <2 x float> %x, %x
  ret <2 x float> %y
}
`;

async function assertSameAsWhole(args: string[]) {
  const run = (tool: typeof opt) => callTool(tool, args, { name: "opt", stdin });
  deepEqual(run(await optFor(args)), run(opt), args.join(" "));
}

Deno.test("a pass that is loaded alone runs as it does in the whole opt", async () => {
  for (const name of PASS_FILES.keys()) {
    notEqual(await optFor([`-${name}`]), opt);
    await assertSameAsWhole(["-S", `-${name}`]);
    await assertSameAsWhole(["-S", `-passes=${name}`]);
  }
});

Deno.test("an unusual command line gets the same answer as from the whole opt", async () => {
  const lines = [
    "--help",
    "-S -scalarize",
    "-S -passes early-cse",
    "-S -p=function(scalarizer<load-store>,early-cse)",
    "-S -passes=scalarizer<a,dce>",
    "-S -passes=dce,",
    "-S -passes=print<dxil-metadata>",
    "-S -passes=dce -dse",
    "-S -o - -",
  ];
  for (const line of lines) await assertSameAsWhole(line.split(" "));
});

Deno.test("a response file or unknown arguments get the whole opt", async () => {
  equal(await optFor(["@flags"]), opt);
  equal(await optFor(), opt);
});
