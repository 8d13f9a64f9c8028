import { deepStrictEqual, equal } from "node:assert/strict";
import { toText } from "../../../support/bytes.ts";
import { EXPRESSIONS, PROGRAMS } from "../../lit/config/python_cases.ts";
import { found } from "../../lit/run_lit.ts";
import { runReal } from "../places.ts";

Deno.test("the evaluator's cases have the values that the real Python gives", () => {
  const cases = [...EXPRESSIONS.map(([source, value]) => [`x = ${source}`, value]), ...PROGRAMS];
  const program = cases.map(([source]) => `${toText(source)}\nprint(x)`).join("\n");
  const { stdout } = runReal("python3", ["-c", `import os, re\n${program}`]);
  deepStrictEqual(toText(stdout).trimEnd().split("\n"), cases.map(([, value]) => value));
});

Deno.test("a config that asks whether a module is installed gets that Python's answer", async () => {
  const [{ settings }] = await found({
    "a.test": "",
    "own/mine.py": "",
    "lit.local.cfg": `import importlib.util
sys.path.append(os.path.dirname(__file__) + "/own")
try:
    import mine
    import no_such_module
except ImportError as error:
    config.environment["X"] = f"{error}, {importlib.util.find_spec('zipfile') is not None}"`,
  });
  equal(settings.environment.X, "No module named 'no_such_module', True");
});
