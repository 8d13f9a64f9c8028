// From lit's result to a status. It goes by the cause and not the verdict, since XFAIL hides a crash
// or a gap behind a success.

import { toText } from "../../../support/bytes.ts";
import { type Cause, describeCause, type TestResult } from "../../result.ts";
import { type Entry, EXPECTED_TO_FAIL, isFailing, type Status } from "../results.ts";
import { evidenceOf } from "./evidence.ts";

/** An entry before the root of the run, and so its name, is settled. */
export type Score = Omit<Entry, "name">;

const STATUS_OF_CAUSE: Readonly<Record<Cause["kind"], Status>> = {
  "wrong-output": "wrong-output",
  "wrong-test": "skipped",
  "not-implemented": "not-implemented",
  "missing-tool": "not-implemented",
  "crash": "crash",
  "timeout": "crash",
  "invalid": "crash",
  "skipped": "skipped",
};

/** @param asked What the test's text asks for, which a failed test may not have reached. */
export function scoreResult(
  result: TestResult,
  asked: Pick<Entry, "passes" | "ops">,
): Omit<Score, "hash"> {
  const names = (category: string, named: readonly string[]): string[] => {
    const used = result.notes.flatMap((note) =>
      note.kind === "uses" && note.category === category ? [note.name] : []
    );
    return [...new Set([...used, ...named])].sort();
  };
  const missing = result.cause?.kind === "not-implemented" &&
      result.cause.detail.match(/(?<=^pass )[\w-]+$/) || [];
  const score = {
    ...statusOf(result),
    passes: names("pass", [...asked.passes, ...missing]),
    ops: names("op", asked.ops),
    runLines: result.runLines,
    tools: result.tools,
  };
  return isFailing(score.status) ? { ...score, ...evidenceOf(result) } : score;
}

function statusOf({ code, cause }: TestResult): Pick<Entry, "status" | "detail" | "isWrongTest"> {
  if (code === "XPASS") return { status: "wrong-output", detail: "expected to fail, but did not" };
  if (!cause) return { status: "pass" };
  if (cause.kind === "wrong-test") {
    return { status: "skipped", detail: toText(describeCause(cause)), isWrongTest: true };
  }
  if (code === "XFAIL" && cause.kind === "wrong-output") {
    return { status: "skipped", detail: EXPECTED_TO_FAIL };
  }
  const detail = cause.kind === "missing-tool" ? `tool ${cause.detail}` : cause.detail;
  return { status: STATUS_OF_CAUSE[cause.kind], detail: toText(detail) };
}
