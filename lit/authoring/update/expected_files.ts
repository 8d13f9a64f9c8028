// The other kind of expectation: a file, or a `split-file` section, that a RUN line gives to `diff`.

import { dirname } from "node:path";
import { type Bytes, toText } from "../../../support/bytes.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import { type Context, displayPath, failureReason, readUserFile } from "../shared.ts";
import { SECTION } from "./checks/layout.ts";
import { type Edit, inspectRuns, type Proposal } from "./edit.ts";
import { isReadBy, neighboursOf, type Step, stepsOf, testNeeding } from "./inputs.ts";
import { Refusal } from "./refusal.ts";

/** The expected side of a failed `diff`, and what it is to hold. */
interface Expectation {
  /** The file that `diff` read. */
  readonly compared: string;
  /** The user's file, which is that one or the one that it was split from. */
  readonly path: string;
  /** How a command of the test spells `path`. */
  readonly spelling: Bytes;
  readonly section?: string;
  readonly actual: Bytes;
}

/**
 * Drafts a new expectation for each failed `diff` in turn, until the test passes. Writes nothing.
 * @param all The tests whose inputs must stay as they are.
 */
export async function proposeExpectedFiles(
  test: Test,
  all: readonly Test[],
  context: Context,
): Promise<Proposal> {
  const edits = new Map<string, Edit>();
  const drafts: Record<Bytes, Bytes> = {};
  const refreshed = new Set<string>();
  const compared = new Set<string>();

  /** Says whether to run again. */
  function inspect(result: TestResult): boolean {
    const next = result.cause && expectationOf(result);
    if (next) compared.add(portable(next.compared, result));
    // After every run, since a later RUN line may be the one that reads the file.
    const input = [...compared].map((path) => actualPath(path, result))
      .find((path) => isReadBy(stepsOf(result), path));
    if (input) throw new Refusal(`${displayPath(input)} may be an input of the test too`);
    if (!result.cause || !next && edits.size === 0) return false;
    const key = `${next?.path}\0${next?.section}`;
    if (!next || refreshed.has(key)) {
      throw new Refusal(`it would still fail: ${failureReason(result)}`);
    }
    refreshed.add(key);
    const { path, section, actual, spelling } = next;
    const others = [test.path, ...all.map(({ path }) => path), ...neighboursOf(test)];
    const user = section === undefined && testNeeding([...new Set(others)], path);
    if (user) throw new Refusal(`${displayPath(path)} is an input of ${displayPath(user)}`);
    const { before, after } = edits.get(path) ?? { before: readUserFile(path), after: undefined };
    drafts[spelling] = section === undefined
      ? actual
      : withSection(after ?? before, section, actual);
    edits.set(path, { path, before, after: drafts[spelling] });
    return true;
  }

  const options = { drafts, keepPipes: true, keepOutput: true };
  for (;;) {
    const goesOn = (await inspectRuns([test], context, options, inspect)).get(test);
    if (goesOn instanceof Refusal) return goesOn;
    if (!goesOn) return [...edits.values()];
  }
}

/** Each run has a scratch folder of its own. */
function portable(path: string, { directories }: TestResult): string {
  return directories?.scratch ? path.replace(toText(directories.scratch), "\0") : path;
}

function actualPath(path: string, { directories }: TestResult): string {
  return path.replace("\0", () => toText(directories?.scratch ?? ""));
}

function operandsOf({ argv }: Step): Bytes[] {
  return argv.slice(1).filter((arg) => !/^-./.test(arg)).slice(-2);
}

function expectationOf(result: TestResult): Expectation | undefined {
  const last = result.attempts.at(-1)?.at(-1);
  const stage = last?.stages[last.failedStage ?? -1];
  if (stage?.argv[0] !== "diff" || stage.outcome.kind !== "exit" || stage.outcome.code !== 1) {
    return;
  }
  const steps = stepsOf(result);
  const diff = steps.find(({ argv }) => argv === stage.argv)!;
  const scratch = result.directories!.scratch && `${toText(result.directories!.scratch)}/`;
  const sides = operandsOf(diff);
  const candidates = sides.flatMap((side, at): Expectation[] => {
    if (side === "-") return [];
    const [compared, other] = [diff.pathOf(side), sides[1 - at]];
    const origin = sectionOrigin(compared, steps);
    if (!origin && scratch && compared.startsWith(scratch)) return [];
    const output = other === "-" ? stage.pipedIn ?? "" : readUserFile(diff.pathOf(other));
    const keepsCrlf = diff.argv.includes("--strip-trailing-cr") &&
      readUserFile(origin?.path ?? compared).includes("\r\n");
    const actual = keepsCrlf ? output.replace(/\r?\n/g, "\r\n") : output;
    return [{ compared, actual, ...origin ?? { path: compared, spelling: side } }];
  });
  // With two files of the user's own, there is no telling which is the expected one.
  return candidates.length === 1 ? candidates[0] : undefined;
}

function sectionOrigin(
  path: string,
  steps: readonly Step[],
): Pick<Expectation, "path" | "spelling" | "section"> | undefined {
  for (const step of steps.filter(({ argv }) => argv[0] === "split-file")) {
    const [spelling, to] = operandsOf(step);
    const [source, folder] = [spelling, to].map(step.pathOf);
    if (!`${dirname(path)}/`.startsWith(`${folder}/`)) continue;
    const section = path.slice(folder.length + 1);
    if (boundsOf(readUserFile(source), section)) return { path: source, spelling, section };
  }
}

function boundsOf(text: Bytes, section: string): [start: number, end: number] | undefined {
  const marks = [...text.matchAll(new RegExp(SECTION, "gm"))];
  const at = marks.findIndex((mark) => toText(mark[1]).trim() === section);
  if (at < 0) return undefined;
  return [marks[at].index + marks[at][0].length, marks[at + 1]?.index ?? text.length];
}

function withSection(text: Bytes, section: string, contents: Bytes): Bytes {
  const [start, end] = boundsOf(text, section)!;
  return text.slice(0, start) + contents + text.slice(end);
}
