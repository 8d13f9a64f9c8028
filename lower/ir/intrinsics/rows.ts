// Reads the rows of the intrinsic table, each when it is first asked for.

import { memoized } from "../../../support/memo.ts";
import { RELEASE_NAMES, type ReleaseName } from "../../releases/names.ts";
import { INTRINSIC_ROWS } from "./table.ts";

/** One way to call an intrinsic. The words are those of the table. */
export interface Spelling {
  readonly results: readonly string[];
  readonly params: readonly string[];
  readonly attributes: readonly string[];
  readonly releases: readonly ReleaseName[];
}

/** Every spelling of a name such as "llvm.sin". None for a name that the table lacks. */
export const spellingsOf: (name: string) => readonly Spelling[] = memoized((name) => {
  const spellings: Spelling[] = [];
  const start = `${name.slice("llvm.".length)} |`;
  for (let at = firstRowFrom(start); INTRINSIC_ROWS.startsWith(start, at);) {
    const end = INTRINSIC_ROWS.indexOf("\n", at);
    spellings.push(readRow(INTRINSIC_ROWS.slice(at, end)));
    at = end + 1;
  }
  return spellings;
});

/** Where the first row starts that does not sort before a text. */
function firstRowFrom(text: string): number {
  let low = 1;
  for (let high = INTRINSIC_ROWS.length; low < high;) {
    const row = INTRINSIC_ROWS.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    if (INTRINSIC_ROWS.slice(row, row + text.length) >= text) high = row;
    else low = INTRINSIC_ROWS.indexOf("\n", row) + 1;
  }
  return low;
}

function readRow(row: string): Spelling {
  const [, results, params, attributes, [range = "-"]] = row.split("|")
    .map((column) => column.split(" ").filter(Boolean));
  const [first, last] = range.split("-").map((name) => RELEASE_NAMES.indexOf(name as ReleaseName));
  const releases = RELEASE_NAMES.filter((_, at) => at >= first && (last < 0 || at <= last));
  return { results, params, attributes, releases };
}
