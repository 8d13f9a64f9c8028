// One test's new checks. The test runs as it always does, with a stand-in for FileCheck that keeps
// what it is given, so pipes, substitutions and the user's own tools need no second interpreter.

import { basename, join } from "node:path";
import { type Bytes, fromText, toArray } from "../../../support/bytes.ts";
import type { TestResult } from "../../result.ts";
import { culpritOf } from "../../run/cause.ts";
import type { Test } from "../../run/found.ts";
import { literal } from "../../script/literal.ts";
import { prefixesIn } from "../prefixes.ts";
import { type Context, obstacle, readNamed } from "../shared.ts";
import { type Reading, type Request, withChecks } from "./checks/rewrite.ts";
import { type Edit, runOnce } from "./edit.ts";
import { Refusal } from "./refusal.ts";

/** `%s` alone. In `%s.expected` it only says where another file is. */
const OWN_PATH = String.raw`%/?s(?![\w.-])`;

/** The new text of a test, with which it passes. Writes nothing. Throws `Refusal`. */
export async function planChecks(test: Test, context: Context, request: Request): Promise<Edit> {
  if (test.settings.fault) throw new Refusal(test.settings.fault);
  const before = readNamed(test.path);
  const readings = await runOnce(test, context, { acceptsOwnChecks: true }, readingsOf);
  let fault: Bytes | undefined;
  // Checks with hand-made regexes may seem current and yet fail.
  for (const distrusts of [false, true]) {
    const { text: after, leavesStale } = withChecks(before, readings, { ...request, distrusts });
    const edit = { path: test.path, before, after };
    fault = leavesStale ? undefined : await faultWith(edit, test, context);
    if (fault === undefined) return edit;
  }
  throw new Refusal(`it would fail with new checks: ${fault}`);
}

function readingsOf(result: TestResult): Reading[] {
  if (result.cause) throw new Refusal(obstacle(result));
  if (result.code === "XPASS") throw new Refusal("it is expected to fail");
  if (!result.checkedInputs?.length) throw new Refusal('no RUN line has "FileCheck %s"');
  return result.checkedInputs.map(({ args, input }) => {
    const prefixes = prefixesIn(args.join(" "), "check");
    return { prefixes: prefixes.length > 0 ? prefixes : ["CHECK"], output: input };
  });
}

async function faultWith(edit: Edit, test: Test, context: Context): Promise<Bytes | undefined> {
  const drafts = { [fromText(test.path)]: edit.after };
  const fault = await runOnce(test, context, { drafts }, (one) => one.cause && obstacle(one));
  return fault ?? (edit.after === edit.before ? undefined : await faultOfCopy(edit, test, context));
}

/**
 * A program sees no draft, and its output may depend on the test's own lines. So it is given a copy.
 * Only a failed check counts, since a tool may miss the files that the original has beside it.
 */
async function faultOfCopy(edit: Edit, test: Test, context: Context): Promise<Bytes | undefined> {
  const folder = Deno.makeTempDirSync({ prefix: "lowlit-draft-" });
  try {
    const copy = join(folder, basename(test.path));
    Deno.writeFileSync(
      copy,
      toArray(edit.after.replaceAll(fromText(test.path), () => fromText(copy))),
    );
    const substitutions = [
      ...test.settings.substitutions,
      [OWN_PATH, literal(fromText(copy))] as const,
    ];
    const moved = { ...test, settings: { ...test.settings, substitutions } };
    return await runOnce(moved, context, {}, (result) => {
      const last = result.attempts.at(-1)?.at(-1);
      const isMismatch = last && culpritOf(last)?.notes.some(({ kind }) => kind === "mismatch");
      return isMismatch
        ? obstacle(result).replaceAll(fromText(copy), () => fromText(test.path))
        : undefined;
    });
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
