import { equal, match } from "node:assert/strict";
import { opt } from "../../../../../lower/tools/opt.ts";
import { callTool } from "../../../../call_tool.ts";
import { Random } from "../../../../random.ts";
import { unoptimizedProgram } from "./programs.ts";

const PASSES = [
  "inline",
  "sroa",
  "split-pointer-choices",
  "propagate-constants",
  "simplify-instructions",
  "simplify-cfg",
  "unroll",
  "localize-globals",
  "number-values",
  "dead-stores",
  "dead-code",
].map((name) => `lowlit-${name}`);

const CASES = Number(Deno.env.get("LOWLIT_CASES") ?? 8);

Deno.test("no pass of the optimizer changes what a random program computes", () => {
  for (let seed = 0; seed < CASES; seed++) {
    const random = new Random(seed);
    const program = unoptimizedProgram(random);
    const passes = seed % 2 ? PASSES : PASSES.map(() => random.pick(PASSES));
    const args = ["-S", "-verify-each", "-verify-values", `-passes=module(${passes})`];
    const { code, stdout, stderr } = callTool(opt, args, { stdin: program });
    equal(code, 0, `seed ${seed}: ${stderr}\n${program}`);
    match(stdout, /define i32 @f/);
  }
});
