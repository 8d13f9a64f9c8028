import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { findPass } from "../../../lower/manager/pipeline_text.ts";
import { PASSES as CATALOG } from "../../../lower/passes/registry.ts";
import { fullPipeline } from "../../../lower/passes/pipeline/full_pipeline.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder } from "../../project.ts";
import { SHARED } from "../places.ts";

/** Without a release's passes, the full pipeline is the optimizer. */
const OPTIMIZER = fullPipeline([], (name) => findPass(name, CATALOG)!);
const PASSES = `-passes=${OPTIMIZER.map(({ name }) => name)}`;

for (const folder of ["offload/compiled", "shaders", "shaders-hard", "shaders-23"]) {
  Deno.test(`no pass of the optimizer changes a value of a shader in ${folder}`, () => {
    const runs = filesUnder(join(SHARED, folder), /\.ll$/).map((file) => ({
      file: relative(SHARED, file),
      ...callTool(opt, ["-verify-values", "-disable-output", PASSES, file]),
    }));
    const wrong = runs.filter(({ outcome, stderr }) =>
      outcome.kind === "crash" || /changes what @/.test(stderr)
    );
    assert.deepEqual(wrong.map(({ file, stderr }) => `${file}: ${stderr.split("\n")[0]}`), []);
    // The others are not valid IR, or have no defined result on any input.
    const compared = runs.filter(({ code }) => code === 0).length;
    assert.ok(compared >= 0.8 * runs.length, `${compared} of ${runs.length}`);
  });
}
