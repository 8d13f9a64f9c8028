// One test's update. The test runs as it always does, with a stand-in for FileCheck that keeps what
// it is given, so pipes, substitutions and the user's own tools need no second interpreter.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import { replaceFile } from "../../../support/files.ts";
import type { Toolbox } from "../../toolbox.ts";
import type { Test } from "../../run/found.ts";
import type { RunOptions } from "../../run/run_tests.ts";
import { prefixesIn } from "../prefixes.ts";
import { obstacle, readNamed, runOne } from "../shared.ts";
import type { Reading } from "./checks.ts";
import { Refusal } from "./refusal.ts";
import { withChecks } from "./rewrite.ts";

export interface Context {
  readonly toolbox: Toolbox;
  readonly options: RunOptions;
}

export interface Edit {
  readonly path: string;
  readonly before: Bytes;
  readonly after: Bytes;
}

/** The new text of a test, which its output is known to match. Writes nothing. Throws `Refusal`. */
export async function planChecks(test: Test, context: Context, force: boolean): Promise<Edit> {
  if (test.settings.fault) throw new Refusal(test.settings.fault);
  const before = readNamed(test.path);
  const { toolbox, options } = context;
  const result = await runOne(test, toolbox, { ...options, acceptsOwnChecks: true });
  const readings = (result.checkedInputs ?? []).map(({ args, input }): Reading => {
    const prefixes = prefixesIn(args.join(" "), "check");
    return { prefixes: prefixes.length > 0 ? prefixes : ["CHECK"], output: input };
  });
  if (result.cause) throw new Refusal(obstacle(result));
  if (result.code === "XPASS") throw new Refusal("it is expected to fail");
  if (readings.length === 0) throw new Refusal('no RUN line has "FileCheck %s"');
  const after = withChecks(before, readings, force);

  const drafts = { [fromText(test.path)]: after };
  const trial = await runOne(test, toolbox, { ...options, drafts });
  if (trial.cause) throw new Refusal(`it would fail with new checks: ${obstacle(trial)}`);
  return { path: test.path, before, after };
}

/** Output may depend on the test's own lines, so the test runs once more, as written. */
export async function commit(test: Test, edit: Edit, { toolbox, options }: Context): Promise<void> {
  replaceFile(edit.path, edit.after);
  const result = await runOne(test, toolbox, options);
  if (!result.cause) return;
  replaceFile(edit.path, edit.before);
  throw new Refusal(`it would fail with new checks: ${obstacle(result)}`);
}
