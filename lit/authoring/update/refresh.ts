// New checks for tests. Each runs as it always does, with a stand-in for FileCheck that keeps
// what it is given, so pipes, substitutions and the user's own tools need no second interpreter.

import { basename, dirname, join } from "node:path";
import { type Bytes, fromText, toArray } from "../../../support/bytes.ts";
import type { TestResult } from "../../result.ts";
import { culpritOf } from "../../run/cause.ts";
import type { Test } from "../../run/found.ts";
import { literal } from "../../script/literal.ts";
import { prefixesIn } from "../prefixes.ts";
import { type Context, failureReason, readUserFile } from "../shared.ts";
import { type Reading, type Request, withChecks } from "./checks/rewrite.ts";
import { type Edit, inspectRuns, orRefusal, type Proposal } from "./edit.ts";
import { Refusal } from "./refusal.ts";

/** `%s` alone. In `%s.expected` it only says where another file is. */
const OWN_PATH = String.raw`%/?s(?![\w.-])`;

/** Each test's new text, with which it passes. Writes nothing. */
export async function proposeChecks(
  tests: readonly Test[],
  context: Context,
  request: Request,
): Promise<Map<Test, Proposal>> {
  const { proposals, toTry } = await draft(tests, context, request);
  const faults = await faultsOf(toTry, context);
  if (request.distrusts || faults.size === 0) return new Map([...proposals, ...faults]);
  // Checks with hand-made regexes may seem current and yet fail.
  const retried = await proposeChecks([...faults.keys()], context, { ...request, distrusts: true });
  return new Map([...proposals, ...faults, ...retried]);
}

async function draft(
  tests: readonly Test[],
  context: Context,
  request: Request,
): Promise<{ proposals: Map<Test, Proposal>; toTry: Map<Test, Edit> }> {
  // Read before the run, so that an edit during it is noticed.
  const texts = new Map(tests.map((test) => [test, orRefusal(() => readUserFile(test.path))]));
  const toTry = new Map<Test, Edit>();
  const proposals = await inspectRuns(
    tests,
    context,
    { acceptsOwnChecks: true },
    (result, test) => {
      const before = texts.get(test)!;
      if (test.settings.fault) throw new Refusal(test.settings.fault);
      if (before instanceof Refusal) throw before;
      const { text: after, leavesStale } = withChecks(before, readingsOf(result), request);
      const edit = { path: test.path, before, after };
      if (!leavesStale) toTry.set(test, edit);
      return [edit];
    },
  );
  return { proposals, toTry };
}

function readingsOf(result: TestResult): Reading[] {
  if (result.cause) throw new Refusal(failureReason(result));
  if (result.code === "XPASS") throw new Refusal("it is expected to fail");
  return (result.checkedInputs ?? []).map(({ args, input }) => {
    const prefixes = prefixesIn(args.join(" "), "check");
    return { prefixes: prefixes.length > 0 ? prefixes : ["CHECK"], output: input };
  });
}

/** The tests that would fail after their edits. */
async function faultsOf(edits: Map<Test, Edit>, context: Context): Promise<Map<Test, Refusal>> {
  const faults = new Map<Test, Refusal>();
  const blame = (test: Test, fault: Bytes): void =>
    void faults.set(test, new Refusal(`it would fail with new checks: ${fault}`));
  const changed = [...edits].filter(([, { before, after }]) => after !== before);
  const drafts = Object.fromEntries(
    changed.map(([{ path }, { after }]) => [fromText(path), after]),
  );
  await inspectRuns([...edits.keys()], context, { drafts }, (result, test) => {
    if (result.cause) blame(test, failureReason(result));
  });
  await tryCopies(changed.filter(([test]) => !faults.has(test)), context, blame);
  return faults;
}

/**
 * A program sees no draft, and its output may depend on the test's own lines. So it is given a copy.
 * Only a failed check counts, since a tool may miss the files that the original has beside it.
 */
async function tryCopies(
  edits: readonly [Test, Edit][],
  context: Context,
  blame: (test: Test, fault: Bytes) => void,
): Promise<void> {
  if (edits.length === 0) return;
  const folder = Deno.makeTempDirSync({ prefix: "lowlit-drafts-" });
  try {
    const originals = new Map(edits.map(([test, { after }], at) => {
      const copy = join(folder, `${at}`, basename(test.path));
      return [copyOf(test, after, copy), { test, copy: fromText(copy) }];
    }));
    await inspectRuns([...originals.keys()], context, {}, (result, moved) => {
      const { test, copy } = originals.get(moved)!;
      const last = result.attempts.at(-1)?.at(-1);
      if (!last || !culpritOf(last)?.notes.some(({ kind }) => kind === "mismatch")) return;
      blame(test, failureReason(result).replaceAll(copy, () => fromText(test.path)));
    });
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** The test with `%s` standing for a new file at `path` that holds `text`. */
function copyOf(test: Test, text: Bytes, path: string): Test {
  Deno.mkdirSync(dirname(path));
  Deno.writeFileSync(path, toArray(text.replaceAll(fromText(test.path), () => fromText(path))));
  const substitutions = [
    ...test.settings.substitutions,
    [OWN_PATH, literal(fromText(path))] as const,
  ];
  return { ...test, settings: { ...test.settings, substitutions } };
}
