// From lit's result to a status. It goes by the cause and not the verdict, since XFAIL hides a crash
// or a gap behind a success.

import { resolve } from "node:path";
import { type Bytes, toText } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import { renderTranscript } from "../report/transcript.ts";
import { type Cause, describeCause, type TestResult } from "../result.ts";
import { culpritOf } from "../run/cause.ts";
import { MAX_EXCERPT_BYTES } from "./limits.ts";
import { type Entry, isFailing, type Mismatch, type Status } from "./results.ts";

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

/** How many lines of the check file are shown on each side of a failed directive. */
const CONTEXT_LINES = 8;
const SHOWN_DIRECTIVES = 10;

/** Must be called while the test's scratch files exist, since a check file may be one. */
export function scoreResult(result: TestResult): Omit<Entry, "name" | "hash"> {
  const used = (category: string): string[] =>
    result.notes.flatMap((note) =>
      note.kind === "uses" && note.category === category ? [note.name] : []
    ).sort();
  const score = { ...statusOf(result), passes: used("pass"), ops: used("op") };
  if (!isFailing(score.status)) return score;
  return { ...score, transcript: excerpt(renderTranscript(result)), mismatch: mismatchOf(result) };
}

function statusOf({ code, cause }: TestResult): Pick<Entry, "status" | "detail" | "isWrongTest"> {
  if (code === "XPASS") return { status: "wrong-output", detail: "expected to fail, but did not" };
  if (!cause) return { status: "pass" };
  if (cause.kind === "wrong-test") {
    return { status: "skipped", detail: toText(describeCause(cause)), isWrongTest: true };
  }
  if (code === "XFAIL" && cause.kind === "wrong-output") {
    return { status: "skipped", detail: "expected to fail" };
  }
  const detail = cause.kind === "missing-tool" ? `tool ${cause.detail}` : cause.detail;
  return { status: STATUS_OF_CAUSE[cause.kind], detail: toText(detail) };
}

function mismatchOf({ attempts, directories }: TestResult): Mismatch | undefined {
  const command = attempts.at(-1)?.at(-1);
  const note = command && culpritOf(command)?.notes.find((note) => note.kind === "mismatch");
  if (!note) return undefined;
  const failed = note.lines.slice(0, SHOWN_DIRECTIVES);
  const checks = linesOf(resolve(toText(directories!.working), toText(note.checkFile)))
    .map((text, at) => ({ line: at + 1, text, failed: failed.includes(at + 1) }))
    .filter(({ line }) => failed.some((near) => Math.abs(near - line) <= CONTEXT_LINES))
    .map((check) => ({ ...check, text: excerpt(check.text) }));
  const legendEnd = Math.max(0, note.annotatedInput.indexOf("<<<<<<\n"));
  return { checks, output: excerpt(note.annotatedInput.slice(legendEnd)) };
}

function linesOf(path: string): Bytes[] {
  try {
    return readFile(path).replace(/\r?\n$/, "").split(/\r?\n/);
  } catch {
    // The checks came from a pipe, or the test has removed them. The output still tells much.
    return [];
  }
}

/** Keeps both ends: the first says what ran, and the last why it failed. */
function excerpt(text: Bytes): string {
  if (text.length <= MAX_EXCERPT_BYTES) return toText(text);
  const half = MAX_EXCERPT_BYTES / 2;
  const cut = text.length - MAX_EXCERPT_BYTES;
  return toText(`${text.slice(0, half)}\n[${cut} bytes left out]\n${text.slice(-half)}`);
}
