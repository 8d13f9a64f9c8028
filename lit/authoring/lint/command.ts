// `lowlit lint`. It runs nothing, so it also serves tests whose tools are not at hand.

import type { Bundle } from "../../bundle.ts";
import { findTests } from "../../command.ts";
import type { Usage } from "../../flags.ts";
import { print } from "../../output.ts";
import { counted, flagsOrHelp, readNamed, shown, TOOL_FLAGS } from "../shared.ts";
import { lintText } from "./rules.ts";
import { surveyScript } from "./survey.ts";

const USAGE: Usage = {
  synopsis: "lowlit lint [flags] PATH...",
  overview: "Finds checks that test nothing. Exits with 1 if there are any.",
  example: "lowlit lint test/CodeGen/DirectX",
  flags: {
    "check-prefixes": { value: "LIST", help: "The prefixes of a file that has no RUN line" },
    "check-prefix": { aliasOf: "check-prefixes" },
    ...TOOL_FLAGS,
  },
};

export async function lintCommand(args: readonly string[], bundle: Bundle): Promise<number> {
  const flags = flagsOrHelp(USAGE, args);
  if (!flags) return 0;
  const given = flags.values("check-prefixes").flatMap((list) => list.split(",")).filter(Boolean);
  const tests = await findTests(flags, bundle);
  let total = 0;
  for (const test of tests) {
    const text = readNamed(test.path);
    const survey = surveyScript(text, test, given.length > 0 ? given : ["CHECK"]);
    for (const { line, kind, message } of lintText(text, survey)) {
      print(`${shown(test.path)}:${line}: ${message} [${kind}]\n`);
      total++;
    }
  }
  print(`${counted(total, "finding")} in ${counted(tests.length, "file")}\n`);
  return total > 0 ? 1 : 0;
}
