// A worker process is handed a file that holds the plan on one line. That file is the counter too:
// a worker claims a job by appending a byte, and where the byte landed says which. Reports are lines
// of JSON on the standard output.

import { fromText } from "../../../support/bytes.ts";
import { writeAll } from "../../../support/files.ts";
import type { Line } from "./serve.ts";

/** Comes before the path of the plan on a worker process's command line. */
export const PLAN_FLAG = "--lowlit-plan";

/** Starts each report, since V8 may print there too. */
export const REPORT_MARK = "\x1E";

const NEWLINE = 10;

export function processLine(path: string): Line {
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
