// The other kind of expectation: a file, or a `split-file` section, that a RUN line gives to `diff`.

import { dirname, resolve } from "node:path";
import { type Bytes, toText } from "../../../support/bytes.ts";
import { replaceFile } from "../../../support/files.ts";
import type { CommandResult, TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import { parseLine } from "../../shell/parser.ts";
import { obstacle, readNamed, runOne } from "../shared.ts";
import type { Context, Edit } from "./refresh.ts";
import { Refusal } from "./refusal.ts";

/** Refreshes each failed `diff` in turn. Unless the test then passes, all is put back. */
export async function refreshExpectedFiles(test: Test, context: Context): Promise<Edit[]> {
  const edits: Edit[] = [];
  const seen = new Set<Bytes>();
  try {
    for (;;) {
      const result = await runOne(test, context.toolbox, { ...context.options, keepPipes: true });
      if (!result.cause) return edits;
      const edit = editFor(test, result);
      if (!edit && edits.length === 0) return [];
      const last = result.attempts.at(-1)?.at(-1);
      const place = `${last?.line}:${last?.failedStage}`;
      if (!edit || seen.has(place)) throw new Refusal(`it would still fail: ${obstacle(result)}`);
      seen.add(place);
      replaceFile(edit.path, edit.after);
      edits.push(edit);
    }
  } catch (error) {
    for (const { path, before } of edits.toReversed()) replaceFile(path, before);
    throw error;
  }
}

function editFor(test: Test, { attempts, directories }: TestResult): Edit | undefined {
  const commands = attempts.at(-1) ?? [];
  const stage = commands.at(-1)?.stages[commands.at(-1)!.failedStage ?? -1];
  if (stage?.argv[0] !== "diff" || stage.outcome.kind !== "exit" || stage.outcome.code !== 1) {
    return;
  }
  const absolute = (path: Bytes): string => resolve(toText(directories!.working), toText(path));
  const operands = (argv: Bytes[]): Bytes[] => argv.slice(1).filter((arg) => !/^-./.test(arg));
  const splits = commands.flatMap(({ stages }) => stages)
    .filter(({ argv }) => argv[0] === "split-file").map(({ argv }) => operands(argv).map(absolute));
  const scratch = directories!.scratch && `${toText(directories!.scratch)}/`;
  const sides = operands(stage.argv).slice(-2);
  const editsBySide = sides.map((side, at): Edit[] => {
    if (side === "-") return [];
    const path = absolute(side);
    const other = sides[1 - at];
    const actual = other === "-" ? stage.pipedIn ?? "" : readNamed(absolute(other));
    const [source, folder] = splits.find(([, to]) => `${dirname(path)}/`.startsWith(`${to}/`)) ??
      [];
    if (source && folder) return sectionEdit(source, path.slice(folder.length + 1), actual);
    if (scratch && path.startsWith(scratch)) return [];
    return [{ path, before: readNamed(path), after: actual }];
  });
  // With two files of the user's own, there is no telling which is the expected one.
  if (editsBySide.flat().length !== 1) return;
  const at = editsBySide.findIndex((edits) => edits.length > 0);
  // A test that compares the output with its own input is a round trip, with nothing to refresh.
  const inputs = [test.path, ...commands.flatMap(wordsBesideDiff).map(absolute)];
  return inputs.includes(absolute(sides[at])) ? undefined : editsBySide[at][0];
}

/** What could name a file that a line gives to some command other than `diff`. */
function wordsBesideDiff({ text, stages }: CommandResult): Bytes[] {
  const words = stages.flatMap(({ argv }) => argv[0] === "diff" ? [] : argv.slice(1));
  const redirected = parseLine(text, {}).flatMap(({ commands }) => commands)
    .flatMap(({ redirections }) => redirections)
    .flatMap((one) => one.kind === "read" ? [one.path.text] : []);
  return [...words.map((word) => word.replace(/^-[^=]*=/, "")), ...redirected];
}

function sectionEdit(path: string, name: string, actual: Bytes): Edit[] {
  const before = readNamed(path);
  const marks = [...before.matchAll(/^(?:.|\/\/)--- (.*)\r?\n/gm)];
  const at = marks.findIndex((mark) => toText(mark[1]).trim() === name);
  if (at < 0) return [];
  const start = marks[at].index + marks[at][0].length;
  const rest = before.slice(marks[at + 1]?.index ?? before.length);
  return [{ path, before, after: before.slice(0, start) + actual + rest }];
}
