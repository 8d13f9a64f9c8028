// `lowlit update`, and what `lit --update-tests` does with the tests that failed.

import { structuredPatch } from "npm:diff@10.0.1";
import { type Bytes, fromText } from "../../../support/bytes.ts";
import { errorReason } from "../../../support/files.ts";
import type { Toolbox } from "../../toolbox.ts";
import { findTests } from "../../options/find_tests.ts";
import { type Flags, flagsOrHelp, type Usage } from "../../options/flags.ts";
import { print } from "../../output.ts";
import { runOptionsFrom } from "../../options/request.ts";
import type { Test } from "../../run/found.ts";
import { SUITE_FLAGS } from "../../options/usage.ts";
import { UsageError } from "../../usage_error.ts";
import { shown, TOOL_FLAGS } from "../shared.ts";
import { refreshExpectedFiles } from "./expected_files.ts";
import { commit, type Context, type Edit, planChecks } from "./refresh.ts";
import { Refusal } from "./refusal.ts";

/** Past this many changed lines a diff is too slow to find and too long to read. */
const MAX_DIFF_LINES = 5000;

const USAGE: Usage = {
  synopsis: "lowlit update [flags] PATH...",
  overview: "Writes or refreshes tests' CHECK lines from the output of their RUN lines.",
  example: "lowlit update --tools=build/bin test/fold.ll",
  flags: {
    check: { help: "Write nothing, and exit with 1 if a test would change" },
    force: { help: "Replace hand-written checks too" },
    timeout: SUITE_FLAGS.timeout,
    ...TOOL_FLAGS,
  },
};

export async function updateCommand(args: readonly string[], toolbox: Toolbox): Promise<number> {
  const flags = flagsOrHelp(USAGE, args);
  if (!flags) return 0;
  const context = { toolbox, options: runOptionsFrom(flags) };
  const isDry = flags.has("check");
  const { changed, refused, same } = await updateEach(
    await findTests(flags, toolbox),
    (test) => refreshChecks(test, context, { isDry, force: flags.has("force") }),
  );
  print(
    `${changed} ${isDry ? "out of date" : "updated"}, ${same} up to date, ${refused} refused\n`,
  );
  return refused > 0 || isDry && changed > 0 ? 1 : 0;
}

export async function updateFailed(
  tests: readonly Test[],
  flags: Flags,
  toolbox: Toolbox,
): Promise<void> {
  const context = { toolbox, options: runOptionsFrom(flags) };
  const { changed } = await updateEach(tests, async (test) => {
    const edits = await refreshExpectedFiles(test, context);
    return edits.length > 0 ? edits : await refreshChecks(test, context, {});
  });
  print(`Updated ${changed} of the ${tests.length} failed tests\n`);
}

async function refreshChecks(
  test: Test,
  context: Context,
  { isDry = false, force = false },
): Promise<Edit[]> {
  const edit = await planChecks(test, context, force);
  if (edit.after === edit.before) return [];
  if (!isDry) await commit(test, edit, context);
  return [edit];
}

async function updateEach(
  tests: readonly Test[],
  update: (test: Test) => Promise<Edit[]>,
): Promise<Record<"changed" | "refused" | "same", number>> {
  const totals = { changed: 0, refused: 0, same: 0 };
  for (const test of tests) {
    try {
      const edits = await update(test);
      edits.forEach(printDiff);
      totals[edits.length > 0 ? "changed" : "same"]++;
    } catch (error) {
      print(`${shown(test.path)}: not updated: ${reasonFor(error)}\n`);
      totals.refused++;
    }
  }
  return totals;
}

/** Throws on an error that is no fault of one test. */
function reasonFor(error: unknown): Bytes {
  if (error instanceof Refusal) return error.message;
  if (error instanceof UsageError) return fromText(error.message);
  if (error instanceof Deno.errors.PermissionDenied) return errorReason(error);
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
