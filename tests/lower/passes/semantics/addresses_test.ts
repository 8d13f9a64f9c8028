import { doesNotMatch, ok } from "node:assert/strict";
import { RELEASES } from "../../../../lower/releases/releases.ts";
import { DataLayout } from "../../../../lower/ir/target/data_layout.ts";
import { Random } from "../../../random.ts";
import { memoryProgram } from "./memory_programs.ts";
import { assertSameBehaviour } from "./same_behaviour.ts";

const SEEDS = Number(Deno.env.get("LOWLIT_FUZZ_SEEDS") ?? 25);

const RESHAPING = "dxil-data-scalarization,function(scalarizer<load-store>),dxil-flatten-arrays";

const PIPELINES = [
  "dxil-data-scalarization",
  "dxil-flatten-arrays",
  "dxil-mem-intrinsics",
  "dxil-legalize",
  `${RESHAPING},dxil-legalize`,
  `dxil-mem-intrinsics,${RESHAPING},lowlit-dse,dxil-legalize`,
];

for (const release of ["21.1", "23.0"] as const) {
  const layout = new DataLayout(RELEASES[release].dataLayout);
  PIPELINES.forEach((passes, number) => {
    if (release === "21.1" && passes.includes("dxil-mem-intrinsics")) return;
    Deno.test(`under ${release}, every access reaches the same element after ${passes}`, () => {
      let rewritten = 0;
      for (let seed = number * SEEDS; seed < (number + 1) * SEEDS; seed++) {
        const before = memoryProgram(new Random(seed), layout);
        const after = assertSameBehaviour(before, release, passes);
        if (/\.scalarize|\.1dim|%gep/.test(after)) rewritten++;
        if (passes.includes(RESHAPING)) {
          doesNotMatch(after, /(alloca|global) (\[\d+ x )?[<[]\d+ x [<[]/);
        }
      }
      ok(rewritten > 0);
    });
  });
}
