// The files that a run of `lowlit lit` leaves for other programs, with the tests that lit puts in each.

import { extname } from "node:path";
import type { Flags } from "../options/flags.ts";
import { selectionFrom, variable } from "../options/request.ts";
import { saveText } from "../output.ts";
import { isFailure } from "../result.ts";
import { renderJson, renderTrace, renderXunit } from "./formats.ts";
import type { Row, Tally } from "./tally.ts";

export interface ResultFile {
  readonly path: string;
  readonly render: (tally: Tally) => string;
}

export function resultFilesFrom(flags: Flags): ResultFile[] {
  return [
    { path: flags.value("output"), render: renderJson },
    { path: flags.value("xunit-xml-output") ?? variable("XML_OUTPUT_FILE"), render: renderXunit },
    { path: flags.value("time-trace-output"), render: renderTrace },
  ].flatMap(({ path, render }) => path === undefined ? [] : [{ path, render }]);
}

/** @param isSelected Whether a test was to run, in this shard. */
export function saveResultFiles(
  flags: Flags,
  tally: Tally,
  isSelected: (row: Row) => boolean,
): void {
  // The files of all shards together then count each test once.
  const isSharded = selectionFrom(flags).shard !== undefined;
  const rows = tally.rows.filter((row) =>
    (!isSharded || isSelected(row)) && (!flags.has("report-failures-only") || isFailure(row.code))
  );
  for (const { path, render } of resultFilesFrom(flags)) {
    const isUnique = flags.has("use-unique-output-file-name");
    saveText(isUnique ? uniqueName(path) : path, render({ ...tally, rows }));
  }
}

/** `DIR/NAME.EXT` as `DIR/NAME.RANDOM.EXT`. */
function uniqueName(path: string): string {
  const stem = path.slice(0, path.length - extname(path).length);
  return `${stem}.${crypto.randomUUID().replaceAll("-", "").slice(-12)}${extname(path)}`;
}
