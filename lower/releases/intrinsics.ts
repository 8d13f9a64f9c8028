// Reads the rows of the intrinsic table, each when it is first asked for.

import { memoized } from "../../support/memo.ts";
import { RELEASE_NAMES, type ReleaseName } from "./names.ts";
import { INTRINSIC_ROWS } from "./intrinsic_table.ts";

/** One way to call an intrinsic. The words are those of the table. */
export interface Spelling {
  readonly results: readonly string[];
  readonly params: readonly string[];
  readonly attributes: readonly string[];
  readonly releases: readonly ReleaseName[];
}

/** A spelling's attributes in one release. Under a release that lacks it, they are the nearest's. */
export function attributesIn({ attributes, releases }: Spelling, release: ReleaseName): string[] {
  const isEarlier = RELEASE_NAMES.indexOf(release) < RELEASE_NAMES.indexOf(releases[0]);
  const nearest = releases.includes(release) ? release : releases.at(isEarlier ? 0 : -1)!;
  return attributes.flatMap((attribute) => {
    const [word, range = "-"] = attribute.split("@");
    return releasesIn(range).includes(nearest) ? word : [];
  });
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
  return { results, params, attributes, releases: releasesIn(range) };
}

function releasesIn(range: string): ReleaseName[] {
  const [first, last] = range.split("-").map((name) => RELEASE_NAMES.indexOf(name as ReleaseName));
  return RELEASE_NAMES.filter((_, at) => at >= first && (last < 0 || at <= last));
}
