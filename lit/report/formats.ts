// A run as a file for other programs.

import { toText } from "../../support/bytes.ts";
import { describeCause, isFailure } from "../result.ts";
import type { Row, Tally } from "./tally.ts";

/** The version of lit whose JSON this is. */
const LIT_VERSION = [22, 1, 1];

/** lit's JSON, with each test's cause added. */
export function renderJson({ rows, seconds }: Tally): string {
  const listed = rows.filter(({ code }) => code !== "EXCLUDED" && code !== "SKIPPED");
  const tests = listed.map(({ test, code, cause, seconds, endedAt, tools, transcript = "" }) => ({
    cause: cause && { kind: cause.kind, detail: toText(cause.detail) },
    code,
    elapsed: endedAt === undefined ? null : seconds,
    name: test.name,
    output: toText(transcript),
    tools,
  }));
  return `${JSON.stringify({ __version__: LIT_VERSION, elapsed: seconds, tests }, null, 2)}\n`;
}

/** JUnit's XML, with lit's names for suites and classes. */
export function renderXunit({ rows, seconds }: Tally): string {
  const suites = [...Map.groupBy(rows, ({ test }) => test.suite.name)].map(([name, members]) => {
    const suite = name.replaceAll(".", "-");
    const failures = members.filter(({ code }) => isFailure(code)).length;
    const time = members.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(2);
    return `<testsuite name="${escaped(suite)}" tests="${members.length}" failures="${failures}" ` +
      `skipped="${members.filter(isSkipped).length}" time="${time}">\n` +
      `${members.map((row) => testCase(suite, row)).join("")}</testsuite>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites time="${seconds.toFixed(2)}">\n` +
    `${suites.join("")}</testsuites>\n`;
}

function isSkipped({ code }: Row): boolean {
  return code === "UNSUPPORTED" || code === "SKIPPED" || code === "EXCLUDED";
}

function testCase(suite: string, row: Row): string {
  const parts = row.test.pathInSuite.split("/");
  const name = parts.pop()!;
  const className = `${suite}.${parts.join("/").replaceAll(".", "_") || suite}`;
  const opening = `<testcase classname="${escaped(className)}" name="${escaped(name)}" ` +
    `time="${row.seconds.toFixed(2)}"`;
  if (!isFailure(row.code) && !isSkipped(row)) return `${opening}/>\n`;
  const message = escaped(row.cause ? toText(describeCause(row.cause)) : row.code);
  const inner = isSkipped(row)
    ? `<skipped message="${message}"/>`
    : `<failure message="${message}">${escaped(toText(row.transcript ?? ""))}</failure>`;
  return `${opening}>\n  ${inner}\n</testcase>\n`;
}

/** XML cannot hold most control characters, even as references. */
function escaped(text: string): string {
  return text.replace(/[^\t\n\r -\uFFFD]/g, "\uFFFD")
    .replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Chrome's trace events. Tests that overlap are put on different tracks. */
export function renderTrace({ rows }: Tally): string {
  const tracksFreeAt: number[] = [];
  const traceEvents = rows.filter(({ endedAt }) => endedAt !== undefined)
    .map(({ test, seconds, endedAt }) => ({ name: test.name, seconds, start: endedAt! - seconds }))
    .sort((a, b) => a.start - b.start)
    .map(({ name, seconds, start }) => {
      const free = tracksFreeAt.findIndex((time) => time <= start);
      const tid = free < 0 ? tracksFreeAt.length : free;
      tracksFreeAt[tid] = start + seconds;
      const [ts, dur] = [start, seconds].map((time) => Math.round(time * 1e6));
      return { name, ph: "X", pid: 1, tid, ts, dur };
    });
  return `${JSON.stringify({ traceEvents }, null, 2)}\n`;
}
