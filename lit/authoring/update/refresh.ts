// One test's update. The test runs as it always does, with a stand-in for FileCheck that keeps what
// it is given, so pipes, substitutions and the user's own tools need no second interpreter.

import { type Bytes, fromText, toArray } from "../../../support/bytes.ts";
import { replaceFile } from "../../../support/files.ts";
import type { Tool, ToolCall } from "../../../support/tool.ts";
import type { Toolbox } from "../../toolbox.ts";
import type { TestResult } from "../../result.ts";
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
  const readings: Reading[] = [];
  const result = await runWith(test, context, (call) => {
    const words = call.args.join(" ");
    const prefixes = prefixesIn(words, "check");
    readings.push({ prefixes: prefixes.length > 0 ? prefixes : ["CHECK"], output: inputOf(call) });
    return 0;
  });
  if (result.cause) throw new Refusal(obstacle(result));
  if (result.code === "XPASS") throw new Refusal("it is expected to fail");
  if (readings.length === 0) throw new Refusal('no RUN line has "FileCheck %s"');
  const after = withChecks(before, readings, force);

  const draft = Deno.makeTempFileSync({ prefix: "lowlit-checks-" });
  try {
    Deno.writeFileSync(draft, toArray(after));
    const trial = await runWith(
      test,
      context,
      (call, fileCheck, at) => fileCheck({ ...call, args: call.args.with(at, fromText(draft)) }),
    );
    if (trial.cause) throw new Refusal(`it would fail with new checks: ${obstacle(trial)}`);
  } finally {
    Deno.removeSync(draft);
  }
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

/** `standIn` takes the calls whose check file, argument `at`, is the test itself. */
async function runWith(
  test: Test,
  { toolbox, options }: Context,
  standIn: (call: ToolCall, fileCheck: Tool, at: number) => number,
): Promise<TestResult> {
  const fileCheck = await toolbox.checkers.FileCheck();
  const tool: Tool = (call) => {
    const at = call.args.findIndex((arg, index) =>
      arg === fromText(test.path) && !/^--?input-file$/.test(call.args[index - 1] ?? "")
    );
    return at < 0 ? fileCheck(call) : standIn(call, fileCheck, at);
  };
  const checkers = { ...toolbox.checkers, FileCheck: () => Promise.resolve(tool) };
  return await runOne(test, { ...toolbox, checkers }, options);
}

function inputOf({ args, files, stdin }: ToolCall): Bytes {
  const at = args.findIndex((arg) => /^--?input-file(=|$)/.test(arg));
  const path = at < 0 ? "-" : /=(.*)/s.exec(args[at])?.[1] ?? args[at + 1];
  return path === "-" ? stdin() : files.read(path);
}
