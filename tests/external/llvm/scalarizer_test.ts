// lowlit's scalarizer beside the real one, byte for byte, on generated functions.
// LOWLIT_FUZZ_SEEDS=100 makes a long run of it.

import { equal, ok } from "node:assert/strict";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";
import { Random } from "../../random.ts";
import { scratch } from "../../scratch.ts";
import { runReal } from "../places.ts";
import { vectorModule } from "./vector_programs.ts";

const SEEDS = Number(Deno.env.get("LOWLIT_FUZZ_SEEDS") ?? 2);

const PIPELINES = [
  "scalarizer",
  "scalarizer<load-store>",
  "scalarizer<load-store>,dce",
  "scalarizer<no-variable-insert-extract>",
  "scalarizer<load-store;min-bits=16>",
  "scalarizer<load-store;min-bits=32>",
];

PIPELINES.forEach((passes, number) => {
  Deno.test(`${passes} prints what the real opt prints`, () => {
    for (let seed = number; seed < SEEDS * PIPELINES.length; seed += PIPELINES.length) {
      using directory = scratch({ "in.ll": vectorModule(new Random(seed), 40) });
      const cwd = directory.path;
      const args = ["-S", `-passes=${passes}`, "in.ll"];
      const real = runReal("opt", args, cwd);
      ok(real.success, `seed ${seed}: ${real.stderr}`);
      const ours = callTool(opt, ["--llvm=21.1", ...args], { cwd });
      equal(ours.code, 0, `seed ${seed}: ${ours.stderr}`);
      const theirs = real.stdout.split("\ndefine ");
      ours.stdout.split("\ndefine ").forEach((part, at) => equal(part, theirs[at]));
    }
  });
});
