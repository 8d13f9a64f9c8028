// `lowlit lint`. It runs nothing, so it also serves tests whose tools are not at hand.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import { InputError, NotImplemented } from "../../../support/errors.ts";
import type { Toolbox } from "../../toolbox.ts";
import { findTests } from "../../options/find_tests.ts";
import { flagsOrHelp, type Usage } from "../../options/flags.ts";
import { print } from "../../output.ts";
import type { Test } from "../../run/found.ts";
import { UsageError } from "../../usage_error.ts";
import { counted, displayPath, readUserFile, TOOL_FLAGS } from "../shared.ts";
import { type Finding, lintText } from "./rules.ts";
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

export async function lintCommand(args: readonly string[], toolbox: Toolbox): Promise<number> {
  const flags = flagsOrHelp(USAGE, args);
  if (!flags) return 0;
  const given = flags.values("check-prefixes").flatMap((list) => list.split(",")).filter(Boolean);
  const tests = await findTests(flags, toolbox);
  let total = 0;
  for (const test of tests) {
    for (const { line, kind, message } of lintTest(test, given.length > 0 ? given : ["CHECK"])) {
      print(`${displayPath(test.path)}:${line}: ${message} [${kind}]\n`);
      total++;
    }
  }
  print(`${counted(total, "finding")} in ${counted(tests.length, "file")}\n`);
  return total > 0 ? 1 : 0;
}

/** A test that cannot be read is one finding, so that it does not hide those of the others. */
function lintTest(test: Test, fallback: readonly Bytes[]): Finding[] {
  const unreadable = (message: Bytes): Finding[] => [{ line: 1, kind: "unreadable", message }];
  try {
    const text = readUserFile(test.path);
    return lintText(text, surveyScript(text, test, fallback));
  } catch (error) {
    if (error instanceof UsageError) {
      return unreadable(test.settings.fault ?? fromText(error.message));
    }
    if (error instanceof InputError || error instanceof NotImplemented) {
      return unreadable(error.message);
    }
    throw error;
  }
}
