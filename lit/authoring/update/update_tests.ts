// Updates tests one after another, and shows what changed.

import { structuredPatch } from "npm:diff@10.0.1";
import { type Bytes, fromText } from "../../../support/bytes.ts";
import { print } from "../../output.ts";
import type { Test } from "../../run/found.ts";
import { UsageError } from "../../usage_error.ts";
import { type Context, shown } from "../shared.ts";
import { commit, type Edit } from "./edit.ts";
import { planExpectedFiles } from "./expected_files.ts";
import { planChecks } from "./refresh.ts";
import { Refusal } from "./refusal.ts";

/** Past this many changed lines a diff is too slow to find and too long to read. */
const MAX_DIFF_LINES = 5000;

type Outcomes = Record<"changed" | "refused" | "same", Test[]>;

/** What `lit --update-tests` does with the tests that failed. Returns those that now pass. */
export async function updateFailed(
  failed: readonly Test[],
  all: readonly Test[],
  context: Context,
): Promise<Test[]> {
  const { changed } = await updateEach(failed, context, false, async (test) => {
    const edits = await planExpectedFiles(test, all, context);
    return edits.length > 0
      ? edits
      : [await planChecks(test, context, { force: false, flags: [] })];
  });
  print(`Updated ${changed.length} of the ${failed.length} failed tests\n`);
  return changed;
}

/** @param isDry Only shows the changes. */
export async function updateEach(
  tests: readonly Test[],
  { options: { signal } }: Context,
  isDry: boolean,
  plan: (test: Test) => Promise<Edit[]>,
): Promise<Outcomes> {
  const outcomes: Outcomes = { changed: [], refused: [], same: [] };
  for (const test of tests) {
    if (signal?.aborted) break;
    try {
      const edits = (await plan(test)).filter(({ before, after }) => after !== before);
      if (!isDry) commit(edits);
      edits.forEach(printDiff);
      outcomes[edits.length > 0 ? "changed" : "same"].push(test);
    } catch (error) {
      print(`${shown(test.path)}: not updated: ${reasonFor(error)}\n`);
      outcomes.refused.push(test);
    }
  }
  return outcomes;
}

/** Throws on an error that is no fault of one test. */
function reasonFor(error: unknown): Bytes {
  if (error instanceof Refusal) return error.message;
  if (error instanceof UsageError) return fromText(error.message);
  throw error;
}

function printDiff({ path, before, after }: Edit): void {
  const options = { context: 3, maxEditLength: MAX_DIFF_LINES };
  const hunks = structuredPatch("", "", before, after, "", "", options)?.hunks.map((hunk) =>
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n` +
    `${hunk.lines.join("\n")}\n`
  );
  const body = hunks?.join("") ?? `(over ${MAX_DIFF_LINES} lines differ)\n`;
  print(`--- ${shown(path)}\n+++ ${shown(path)}\n${body}`);
}
