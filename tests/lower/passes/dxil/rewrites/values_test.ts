import { equal } from "node:assert/strict";
import { loadInput } from "../../../../../lower/container/load_input.ts";
import { compareModules } from "../../../../../lower/device/equiv/modules.ts";
import { llc } from "../../../../../lower/tools/llc.ts";
import { Source } from "../../../../../support/source.ts";
import { callTool } from "../../../../call_tool.ts";
import { Random } from "../../../../random.ts";
import { illegalShader } from "./programs.ts";

const CASES = Number(Deno.env.get("LOWLIT_CASES") ?? 6);
const TRIALS = { seed: 0, trials: 16, maxSteps: 100_000 };

Deno.test("a random shader that is no valid DXIL becomes one, and computes the same", () => {
  for (let seed = 0; seed < CASES; seed++) {
    const shader = illegalShader(new Random(seed));
    const { code, stdout, stderr } = callTool(llc, ["-filetype=obj"], { stdin: shader });
    equal(code, 0, `seed ${seed}: ${stderr}\n${shader}`);
    const [before, after] = [shader, stdout].map((text) => loadInput(new Source("in", text), {}));
    const [{ verdict }] = compareModules(before.module, after.module, TRIALS);
    equal(verdict.kind, "same", `seed ${seed}\n${shader}`);
  }
});
