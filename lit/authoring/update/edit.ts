// An edit is tried as a draft, and reaches the user's file only once the test has passed with it.

import type { Bytes } from "../../../support/bytes.ts";
import { errorReason, replaceFile } from "../../../support/files.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import type { TestOptions } from "../../run/plan.ts";
import { runTests } from "../../run/run_tests.ts";
import { type Context, readNamed, shown } from "../shared.ts";
import { Refusal } from "./refusal.ts";

export interface Edit {
  readonly path: string;
  readonly before: Bytes;
  readonly after: Bytes;
}

/** @param inspect Is called while the test's scratch files still exist. */
export async function runOnce<Finding>(
  test: Test,
  { toolbox, options }: Context,
  extra: TestOptions,
  inspect: (result: TestResult) => Finding,
): Promise<Finding> {
  const { promise, resolve, reject } = Promise.withResolvers<Finding>();
  promise.catch(() => {});
  await runTests([test], toolbox, { ...options, ...extra, dropsScratch: true }, (_, result) => {
    Promise.try(inspect, result).then(resolve, reject);
  });
  if (options.signal?.aborted) throw new Refusal("interrupted");
  return await promise;
}

/** Replaces all the files, or none if one has changed since it was read. */
export function commit(edits: readonly Edit[]): void {
  const changed = edits.find(({ path, before }) => readNamed(path) !== before);
  if (changed) throw new Refusal(`${shown(changed.path)} has changed meanwhile; run this again`);
  for (const [at, { path, after }] of edits.entries()) {
    try {
      replaceFile(path, after);
    } catch (error) {
      for (const done of edits.slice(0, at)) replaceFile(done.path, done.before);
      throw new Refusal(`cannot write ${shown(path)}: ${errorReason(error)}`);
    }
  }
}
