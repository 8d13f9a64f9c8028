// Updates tests, and shows what changed.

import { structuredPatch } from "npm:diff@10.0.1";
import { print } from "../../output.ts";
import type { Test } from "../../run/found.ts";
import { type Context, displayPath } from "../shared.ts";
import { commit, type Edit, orRefusal, type Proposal } from "./edit.ts";
import { proposeExpectedFiles } from "./expected_files.ts";
import { proposeChecks } from "./refresh.ts";
import { Refusal } from "./refusal.ts";

/** Past this many changed lines a diff is too slow to find and too long to read. */
const MAX_DIFF_LINES = 5000;

/** How many tests run together, and so how many drafts are held at once. */
const BATCH_TESTS = 200;

type Outcomes = Record<"changed" | "refused" | "same", Test[]>;

/** What `lit --update-tests` does with the tests that failed. Returns those that now pass. */
export async function updateFailed(
  failed: readonly Test[],
  all: readonly Test[],
  context: Context,
): Promise<Test[]> {
  const { changed } = await updateAll(failed, context, false, async (batch) => {
    const proposals = new Map<Test, Proposal>();
    for (const test of batch) {
      const proposal = await proposeExpectedFiles(test, all, context);
      if (proposal instanceof Refusal || proposal.length > 0) proposals.set(test, proposal);
    }
    const others = batch.filter((test) => !proposals.has(test));
    return new Map([
      ...proposals,
      ...await proposeChecks(others, context, { force: false, flags: [] }),
    ]);
  });
  print(`Updated ${changed.length} of the ${failed.length} failed tests\n`);
  return changed;
}

/** @param isDry Only shows the changes. */
export async function updateAll(
  tests: readonly Test[],
  { options: { signal } }: Context,
  isDry: boolean,
  propose: (batch: readonly Test[]) => Promise<ReadonlyMap<Test, Proposal>>,
): Promise<Outcomes> {
  const outcomes: Outcomes = { changed: [], refused: [], same: [] };
  for (let start = 0; start < tests.length; start += BATCH_TESTS) {
    const batch = tests.slice(start, start + BATCH_TESTS);
    const proposals = await propose(batch);
    // The trials may not have ended, so nothing of this batch is known to pass.
    if (signal?.aborted) break;
    for (const test of batch) outcomes[apply(test, proposals.get(test)!, isDry)].push(test);
  }
  return outcomes;
}

function apply(test: Test, proposal: Proposal, isDry: boolean): keyof Outcomes {
  const edits = proposal instanceof Refusal ? proposal : orRefusal(() => {
    const changes = proposal.filter(({ before, after }) => after !== before);
    if (!isDry) commit(changes);
    return changes;
  });
  if (edits instanceof Refusal) {
    print(`${displayPath(test.path)}: not updated: ${edits.message}\n`);
    return "refused";
  }
  edits.forEach(printDiff);
  return edits.length > 0 ? "changed" : "same";
}

function printDiff({ path, before, after }: Edit): void {
  const options = { context: 3, maxEditLength: MAX_DIFF_LINES };
  const hunks = structuredPatch("", "", before, after, "", "", options)?.hunks.map((hunk) =>
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n` +
    `${hunk.lines.join("\n")}\n`
  );
  const body = hunks?.join("") ?? `(over ${MAX_DIFF_LINES} lines differ)\n`;
  print(`--- ${displayPath(path)}\n+++ ${displayPath(path)}\n${body}`);
}
