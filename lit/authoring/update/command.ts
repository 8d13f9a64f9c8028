// `lowlit update`.

import { fromText } from "../../../support/bytes.ts";
import { findTests } from "../../options/find_tests.ts";
import { flagsOrHelp, type Usage } from "../../options/flags.ts";
import { runOptionsFrom } from "../../options/request.ts";
import { SUITE_FLAGS } from "../../options/usage.ts";
import { print } from "../../output.ts";
import { interruptible } from "../../run/interruption.ts";
import type { Toolbox } from "../../toolbox.ts";
import { TOOL_FLAGS } from "../shared.ts";
import { spellFlag } from "./checks/style.ts";
import { proposeChecks } from "./refresh.ts";
import { updateAll } from "./update_tests.ts";

/** As in upstream's script, these are written into the test's header, and hold from then on. */
const RECORDED_FLAGS: Usage["flags"] = {
  function: { value: "NAME", help: "Write the checks of this function only" },
  "filter-out": { value: "REGEX", help: "Check no line that matches (repeatable)" },
  filter: { value: "REGEX", help: "Check only the lines that match (repeatable)" },
  "replace-value-regex": { value: "REGEX", help: "Check what matches by this regex (repeatable)" },
};

const USAGE: Usage = {
  synopsis: "lowlit update [flags] PATH...",
  overview: "Writes or refreshes tests' CHECK lines from the output of their RUN lines.",
  example: "lowlit update --tools=build/bin test/fold.ll",
  flags: {
    check: { help: "Write nothing, and exit with 1 if a test would change" },
    force: { help: "Replace hand-written checks too" },
    ...RECORDED_FLAGS,
    workers: SUITE_FLAGS.workers,
    timeout: SUITE_FLAGS.timeout,
    ...TOOL_FLAGS,
  },
};

export async function updateCommand(args: readonly string[], toolbox: Toolbox): Promise<number> {
  const flags = flagsOrHelp(USAGE, args);
  if (!flags) return 0;
  const isDry = flags.has("check");
  const recorded = Object.keys(RECORDED_FLAGS)
    .flatMap((name) => flags.values(name).map((value) => spellFlag(name, fromText(value))));
  const request = { force: flags.has("force"), flags: recorded };
  const tests = await findTests(flags, toolbox);
  return await interruptible(async (interruption) => {
    const context = { toolbox, options: { ...runOptionsFrom(flags), ...interruption } };
    const outcomes = await updateAll(
      tests,
      context,
      isDry,
      (batch) => proposeChecks(batch, context, request),
    );
    const [changed, same, refused] = [outcomes.changed, outcomes.same, outcomes.refused]
      .map(({ length }) => length);
    print(
      `${changed} ${isDry ? "out of date" : "updated"}, ${same} up to date, ${refused} refused\n`,
    );
    return refused > 0 || isDry && changed > 0 ? 1 : 0;
  });
}
