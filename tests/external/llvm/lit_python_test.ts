import { deepStrictEqual } from "node:assert/strict";
import { toText } from "../../../support/bytes.ts";
import { EXPRESSIONS, PROGRAMS } from "../../lit/config/python_cases.ts";
import { runReal } from "../places.ts";

Deno.test("the evaluator's cases have the values that the real Python gives", () => {
  const cases = [...EXPRESSIONS.map(([source, value]) => [`x = ${source}`, value]), ...PROGRAMS];
  const program = cases.map(([source]) => `${toText(source)}\nprint(x)`).join("\n");
  const { stdout } = runReal("python3", ["-c", `import os, re\n${program}`]);
  deepStrictEqual(toText(stdout).trimEnd().split("\n"), cases.map(([, value]) => value));
});
