import { deepStrictEqual } from "node:assert/strict";
import { toText } from "../../../support/bytes.ts";
import { EXPRESSIONS, PROGRAMS } from "../../lit/config/python_cases.ts";
import { text } from "../../lit/run_lit.ts";
import { realTool } from "../places.ts";

Deno.test("the evaluator's cases have the values that the real Python gives", () => {
  const cases = [...EXPRESSIONS.map(([source, value]) => [`x = ${source}`, value]), ...PROGRAMS];
  const program = cases.map(([source]) => `${toText(source)}\nprint(x)`).join("\n");
  const args = ["-c", `import os, re\n${program}`];
  const { stdout } = new Deno.Command(realTool("python3"), { args }).outputSync();
  deepStrictEqual(text(stdout).trimEnd().split("\n"), cases.map(([, value]) => value));
});
