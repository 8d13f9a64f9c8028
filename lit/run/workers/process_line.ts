// A worker process reads, on its standard input, the path of a file that holds the plan on one line.
// That file is the counter too: a worker claims a job by appending a byte, and where the byte landed
// says which. Reports are lines of JSON on the standard output.

import { fromText, toText } from "../../../support/bytes.ts";
import { readAll, writeAll } from "../../../support/files.ts";
import type { Line } from "./serve.ts";

/** The one argument of a worker process. */
export const WORKER_FLAG = "--lowlit-worker";

/** Starts each report, since V8 may print there too. */
export const REPORT_MARK = "\x1E";

const NEWLINE = 10;

/** Waits for the plan. Undefined if the run has no use for this worker. */
export function processLine(): Line | undefined {
  const path = toText(readAll(Deno.stdin, "<stdin>"));
  if (path === "") return undefined;
  const contents = Deno.readFileSync(path);
  const planBytes = contents.indexOf(NEWLINE) + 1;
  const file = Deno.openSync(path, { append: true });
  const mark = new Uint8Array(1);
  return {
    plan: JSON.parse(new TextDecoder().decode(contents.subarray(0, planBytes))),
    claim(): number {
      file.writeSync(mark);
      return file.seekSync(0, Deno.SeekMode.Current) - planBytes - 1;
    },
    report: (report) =>
      writeAll(Deno.stdout, fromText(`${REPORT_MARK}${JSON.stringify(report)}\n`)),
  };
}
