import type { TestResult } from "../result.ts";
import type { Test } from "./found.ts";
import { runTests } from "./run_tests.ts";

/** Holds back each failure, and tries it again when nothing else is running. */
export const runWithSecondChance: typeof runTests = async (tests, toolbox, options, onResult) => {
  const held = new Map<Test, TestResult>();
  await runTests(tests, toolbox, options, (test, result) => {
    if (result.code === "FAIL" || result.code === "TIMEOUT") held.set(test, result);
    else onResult(test, result);
  });
  const serially = { ...options, workers: 1 };
  await runTests([...held.keys()], toolbox, serially, (test, result) => {
    const attempts = [...held.get(test)!.attempts, ...result.attempts];
    const code = result.code === "PASS" ? "FLAKYPASS" : result.code;
    held.delete(test);
    onResult(test, {
      ...result,
      code,
      attempts,
      allowedAttempts: 2 * (result.allowedAttempts ?? 1),
    });
  });
  for (const [test, result] of held) onResult(test, result);
};
