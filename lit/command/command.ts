// `lowlit lit`: flags, then discovery, then selection, then a run. It exits with 0, with 1 if a test
// failed, or through a `UsageError` with 2.

import type { Toolbox } from "../toolbox.ts";
import { type Flags, flagsOrHelp } from "../options/flags.ts";
import { interruptible } from "../run/interruption.ts";
import { print, saveText } from "../output.ts";
import { selectionFrom, variable, withImplicitArguments } from "../options/request.ts";
import { findTests } from "../options/find_tests.ts";
import type { Test } from "../run/found.ts";
import { History } from "../run/history.ts";
import { filterTests, scheduleTests } from "../run/select.ts";
import { Session } from "./session.ts";
import { LIT_USAGE } from "../options/usage.ts";
import { listSuites, listTests, listUsedFeatures } from "../report/listings.ts";
import { UsageError } from "../usage_error.ts";
import { watchTests } from "./watch.ts";

const LISTINGS = {
  "show-suites": listSuites,
  "show-tests": listTests,
  "show-used-features": listUsedFeatures,
};

export async function litCommand(
  args: readonly string[],
  toolbox: Toolbox,
): Promise<number> {
  const flags = flagsOrHelp(LIT_USAGE, withImplicitArguments(args));
  if (flags?.has("version")) print(`lit (lowlit) ${toolbox.version}\n`);
  if (!flags || flags.has("version")) return 0;
  const history = new History();
  const session = new Session(flags, toolbox, history);
  const selection = selectionFrom(flags);
  const found = await findTests(flags, toolbox);
  if (showListings(flags, found)) return 0;

  const matching = filterTests(found, selection, history);
  if (matching.length === 0 && !flags.has("allow-empty-runs")) {
    const advice = "--allow-empty-runs makes that a success";
    throw new UsageError(`the filters leave none of the ${found.length} tests; ${advice}`);
  }
  // Tells Bazel that its shard variables were understood.
  const statusFile = variable("TEST_SHARD_STATUS_FILE");
  if (statusFile) saveText(statusFile, "");
  return await interruptible(async (interruption) => {
    const run = (tests: readonly Test[]): Promise<boolean> => {
      const selected = scheduleTests(filterTests(tests, selection, history), selection, history);
      return session.run(tests, selected, interruption);
    };
    if (!flags.has("watch")) return await run(found) && !flags.has("ignore-fail") ? 1 : 0;
    const { signal } = interruption;
    await watchTests(found, { flags, signal, run, find: () => findTests(flags, toolbox) });
    return 0;
  });
}

function showListings(flags: Flags, tests: readonly Test[]): boolean {
  const asked = Object.entries(LISTINGS).filter(([flag]) => flags.has(flag));
  for (const [, list] of asked) print(list(tests));
  return asked.length > 0;
}
