// Runs the ported tests, and finds a release for those that came with none.

import { relative } from "node:path";
import { readProvenance } from "../../config/provenance.ts";
import type { Settings } from "../../config/settings.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import { runTests } from "../../run/run_tests.ts";
import type { Context } from "../shared.ts";
import { saveRecord } from "./folder.ts";

/** A test that an interruption kept from running has no result. */
export async function runPorted(
  folder: string,
  tests: readonly Test[],
  context: Context,
): Promise<Map<Test, TestResult>> {
  const results = new Map<Test, TestResult>();
  const releases = new Map<Test, string>();
  let open = tests.filter(({ settings }) => settings.usesBundledTools && !settings.release);
  for (const release of context.toolbox.releases.toReversed()) {
    const failed: Test[] = [];
    await runAs(release, open, context, (test, result) => {
      if (result.code === "FAIL") failed.push(test);
      if (result.code !== "PASS" && result.code !== "FLAKYPASS") return;
      results.set(test, result);
      releases.set(test, release);
    });
    open = failed;
  }
  if (releases.size > 0) record(folder, releases);
  const rest = tests.filter((test) => !results.has(test));
  await runTests(rest, context.toolbox, context.options, (test, one) => results.set(test, one));
  return results;
}

async function runAs(
  name: string,
  tests: readonly Test[],
  { toolbox, options }: Context,
  onResult: (test: Test, result: TestResult) => void,
): Promise<void> {
  const chosen = new Map<Settings, Settings>(
    tests.map(({ settings }) => [settings, { ...settings, release: { name, isChosen: true } }]),
  );
  const originals = new Map(
    tests.map((test): [Test, Test] => [{ ...test, settings: chosen.get(test.settings)! }, test]),
  );
  await runTests(
    [...originals.keys()],
    toolbox,
    { ...options, dropsScratch: true },
    (test, result) => onResult(originals.get(test)!, result),
  );
}

function record(folder: string, releases: ReadonlyMap<Test, string>): void {
  const origins = readProvenance(folder);
  for (const [{ path }, release] of releases) {
    const name = relative(folder, path);
    const origin = origins.get(name);
    if (!origin) continue;
    // The fields keep the order in which they are always written.
    const { sha256, ...rest } = origin;
    origins.set(name, { ...rest, release, sha256 });
  }
  saveRecord(folder, origins);
}
