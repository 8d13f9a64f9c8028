import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { discoverTests } from "../../../lit/run/discover.ts";
import { lit } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";
import { toolbox } from "../../../cli/toolbox.ts";
import { SHARED } from "../places.ts";

Deno.test("the cases from lit's bug reports get their expected verdicts", () => {
  using cwd = scratch();
  const cases = join(SHARED, "cases/lit");
  const expected = [...Deno.readDirSync(cases)].filter(({ name }) => name.endsWith(".expect")).map((
    { name },
  ) => [name.replace(/expect$/, "test"), Deno.readTextFileSync(join(cases, name)).split("\n")[0]]);
  const { verdicts, stdout } = lit(cwd.path, ["-a", cases]);
  deepStrictEqual(verdicts, Object.fromEntries(expected));
  match(stdout, /requires \S+ \(did you mean \S+\?\)/);
  match(stdout, /# attempt 1 of [^]*# attempt 2 of /);
  match(stdout, /subshell/);
});

Deno.test("split-file's own tests pass on ours", () => {
  using cwd = scratch();
  const { verdicts } = lit(cwd.path, [join(SHARED, "llvm-21.1/test/tools/split-file")]);
  deepStrictEqual(Object.values(verdicts), Array(7).fill("PASS"));
});

Deno.test("every upstream lit.local.cfg evaluates", async () => {
  const suites = ["llvm-21.1/test", "llvm-23.0/test"].map((path) => join(SHARED, path));
  const tests = await discoverTests(suites, toolbox);
  ok(tests.some(({ name }) => name.includes(":: FileCheck/")));
  ok(tests.some(({ settings }) => settings.unsupported));
  for (const { name, settings } of tests) {
    equal(settings.fault, undefined, name);
    equal(settings.unsupported !== undefined, /ConstProp\/(AArch64|AMDGPU|ARM)\//.test(name), name);
    if (name.includes(":: FileCheck/")) {
      ok(settings.substitutions[0][0] === "%ProtectFileCheckOutput");
    }
  }
});
