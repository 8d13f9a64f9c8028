// An edit is tried as a draft, and reaches the user's file only once the test has passed with it.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import { errorReason, replaceFile } from "../../../support/files.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import type { TestOptions } from "../../run/plan.ts";
import { runTests } from "../../run/run_tests.ts";
import { UsageError } from "../../usage_error.ts";
import { type Context, displayPath, readUserFile } from "../shared.ts";
import { Refusal } from "./refusal.ts";

export interface Edit {
  readonly path: string;
  readonly before: Bytes;
  readonly after: Bytes;
}

/** The edits that make a test pass, or why there are none. */
export type Proposal = readonly Edit[] | Refusal;

/** Gives what is a fault of one test as a value, so that it does not stop the others. */
export function orRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof UsageError) return new Refusal(fromText(error.message));
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * Runs tests, and gives what `inspect` makes of each result while the test's scratch files exist.
 * After an interruption, some tests are left out.
 */
export async function inspectRuns<Finding>(
  tests: readonly Test[],
  { toolbox, options }: Context,
  extra: TestOptions,
  inspect: (result: TestResult, test: Test) => Finding,
): Promise<Map<Test, Finding | Refusal>> {
  const findings = new Map<Test, Finding | Refusal>();
  if (tests.length === 0) return findings;
  await runTests(tests, toolbox, { ...options, ...extra, dropsScratch: true }, (test, result) => {
    findings.set(test, orRefusal(() => inspect(result, test)));
  });
  return findings;
}

/** Replaces all the files, or none if one has changed since it was read. */
export function commit(edits: readonly Edit[]): void {
  const changed = edits.find(({ path, before }) => readUserFile(path) !== before);
  if (changed) {
    throw new Refusal(`${displayPath(changed.path)} has changed meanwhile; run this again`);
  }
  for (const [at, { path, after }] of edits.entries()) {
    try {
      replaceFile(path, after);
    } catch (error) {
      for (const done of edits.slice(0, at)) replaceFile(done.path, done.before);
      throw new Refusal(`cannot write ${displayPath(path)}: ${errorReason(error)}`);
    }
  }
}
