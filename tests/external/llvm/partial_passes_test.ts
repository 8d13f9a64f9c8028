// The passes that know a part of LLVM's work, beside the real ones: wherever they give a result, it
// is LLVM's. LOWLIT_FUZZ_SEEDS=10000 makes a long run of it.

import { equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder } from "../../project.ts";
import { Random } from "../../random.ts";
import { scratch } from "../../scratch.ts";
import { runReal, SHARED } from "../places.ts";
import { DECLARATIONS, scalarFunction } from "./scalar_programs.ts";

const SEEDS = Number(Deno.env.get("LOWLIT_FUZZ_SEEDS") ?? 600);

function assertSameOutput(passes: string, path: string, ours: string) {
  const real = runReal("opt", ["-S", `-passes=${passes}`, path]);
  // Which targets exist is a matter of how the real one was built.
  if (real.stderr.includes("unrecognized architecture")) return;
  ok(real.success, real.stderr);
  const theirs = real.stdout.split("\ndefine ");
  ours.split("\ndefine ").forEach((part, at) =>
    equal(part, theirs[at], `${path}:\n${part}\n${theirs[at]}`)
  );
}

for (const passes of ["early-cse", "early-cse<memssa>", "dse"]) {
  const args = ["--llvm=21.1", "-S", `-passes=${passes}`];

  Deno.test(`${passes} gives LLVM's result or none, on generated functions`, () => {
    const judged = Array.from(
      { length: SEEDS },
      (_, seed) => scalarFunction(new Random(seed), `f${seed}`, passes === "dse"),
    )
      .filter((text) => {
        const { outcome, code, stderr } = callTool(opt, args, { stdin: DECLARATIONS + text });
        ok(outcome.kind !== "crash" && !code, stderr + text);
        return code === 0;
      });
    console.log(`${judged.length} of ${SEEDS} have a result`);
    ok(judged.length > SEEDS / 4);
    using directory = scratch({ "in.ll": DECLARATIONS + judged.join("") });
    const path = join(directory.path, "in.ll");
    assertSameOutput(passes, path, callTool(opt, [...args, path]).stdout);
  });

  Deno.test(`${passes} gives LLVM's result or none, on upstream's files`, () => {
    let count = 0;
    for (const folder of ["Feature", "Transforms"]) {
      for (const path of filesUnder(join(SHARED, "llvm-21.1/test", folder), /\.ll$/)) {
        const { outcome, code, stdout } = callTool(opt, [...args, path]);
        ok(outcome.kind !== "crash", `${path}: ${JSON.stringify(outcome)}`);
        if (code === 0 && ++count) assertSameOutput(passes, path, stdout);
      }
    }
    console.log(`${count} have a result`);
    ok(count > 10);
  });
}
