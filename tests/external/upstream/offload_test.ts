// LLVM's execution tests, from source and with recorded shaders in place of the compiler. DXC's
// containers show that the device is right by itself, and so shares no mistake with our lowering.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { toolbox } from "../../../cli/toolbox.ts";
import type { TestResult } from "../../../lit/result.ts";
import { discoverTests } from "../../../lit/run/discover.ts";
import { runTests } from "../../../lit/run/run_tests.ts";
import { scratch } from "../../scratch.ts";
import { SHARED } from "../places.ts";
import { recordedSuite } from "./offload/recorded_compiler.ts";
import { ROUTES } from "./offload/routes.ts";

const said = ({ attempts }: TestResult) =>
  attempts.flat().flatMap(({ stages }) => stages).map(({ stderr }) => stderr).join("");

for (const { name, recorded, lowers, exceptions, passes } of ROUTES) {
  Deno.test(`the execution tests pass on ${name}`, async () => {
    using suite = scratch();
    if (recorded) recordedSuite(suite.path, recorded, lowers);
    else cpSync(join(SHARED, "offload/test"), suite.path, { recursive: true });
    const failed: Record<string, string> = {};
    let passed = 0;
    const tests = await discoverTests([suite.path], toolbox);
    await runTests(tests, toolbox, { inCallingThread: true }, ({ pathInSuite }, result) => {
      if (result.code === "PASS") passed++;
      else if (result.code !== "UNSUPPORTED" && !said(result).includes("no shader is recorded")) {
        failed[pathInSuite.replace(/\.test$/, "")] = `${result.code}: ${
          said(result).slice(0, 400)
        }`;
      }
    });
    const unexpected = Object.entries(failed).filter(([test]) => !Object.hasOwn(exceptions, test));
    assert.deepEqual(Object.fromEntries(unexpected), {});
    assert.deepEqual(Object.keys(exceptions).filter((test) => !Object.hasOwn(failed, test)), []);
    assert.ok(passed >= passes, `${passed} passed`);
  });
}
