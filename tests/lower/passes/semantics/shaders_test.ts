import { deepEqual, equal } from "node:assert/strict";
import { loadInput } from "../../../../lower/container/load_input.ts";
import { compareModules } from "../../../../lower/device/equiv/modules.ts";
import { DEFAULT_TRIALS } from "../../../../lower/device/equiv/reference.ts";
import { llc } from "../../../../lower/tools/llc.ts";
import { Source } from "../../../../support/source.ts";
import { callTool } from "../../../call_tool.ts";
import { Random } from "../../../random.ts";
import { shaderProgram } from "./shader_programs.ts";

const SEEDS = Number(Deno.env.get("LOWLIT_FUZZ_SEEDS") ?? 6);
const FIRST = Number(Deno.env.get("LOWLIT_FUZZ_FIRST") ?? 0);
const TRIALS = 16;

Deno.test("a random shader's container computes what its IR does, wave ops included", () => {
  for (let seed = FIRST; seed < FIRST + SEEDS; seed++) {
    const text = shaderProgram(new Random(seed));
    const compile = (...flags: string[]) =>
      callTool(llc, ["--filetype=obj", "-o", "-", ...flags], { stdin: text });
    const { code, stdout, stderr } = compile();
    equal(code, 0, `seed ${seed}: ${stderr}\n${text}`);
    const [before, after] = [text, stdout].map((file) =>
      loadInput(new Source("test", file), {}).module
    );
    const { verdict } = compareModules(before, after, { ...DEFAULT_TRIALS, trials: TRIALS })
      .find(({ name }) => name === "main")!;
    const blame = verdict.kind === "different" ? compile("-verify-values").stderr : "";
    deepEqual(
      verdict,
      { kind: "same", trials: TRIALS },
      `seed ${seed}: ${blame || JSON.stringify(verdict)}\n${text}`,
    );
  }
});
