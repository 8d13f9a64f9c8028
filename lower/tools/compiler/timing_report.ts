import type { Bytes } from "../../../support/bytes.ts";

const RULE = `===${"-".repeat(73)}===`;

/** What `-time-passes` prints, from the milliseconds of each pass. */
export function timingReport(times: ReadonlyMap<string, number>): Bytes {
  const total = [...times.values()].reduce((sum, time) => sum + time, 0);
  const seconds = (time: number): string => (time / 1000).toFixed(4);
  const rows = [...times].sort(([, a], [, b]) => b - a).concat([["Total", total]]).map(
    ([title, time]) => {
      const share = (100 * time / (total || 1)).toFixed(1);
      return `${seconds(time).padStart(9)} (${share.padStart(5)}%)  ${title}`;
    },
  );
  return [
    RULE,
    `${" ".repeat(26)}Pass execution timing report`,
    RULE,
    `  Total Execution Time: ${seconds(total)} seconds (wall clock)`,
    "",
    "   ---Wall Time---  --- Name ---",
    ...rows,
    "\n",
  ].join("\n");
}
