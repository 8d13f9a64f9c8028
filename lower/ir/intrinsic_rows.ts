// Reads the rows of the intrinsic table, each when it is first asked for.

import { RELEASE_NAMES, type ReleaseName } from "../dxil/release_names.ts";
import { INTRINSIC_ROWS } from "./intrinsic_table.ts";

/** One way to call an intrinsic. The words are those of the table. */
export interface Spelling {
  readonly results: readonly string[];
  readonly params: readonly string[];
  readonly attributes: readonly string[];
  readonly releases: readonly ReleaseName[];
}

const spellingsByName = new Map<string, readonly Spelling[]>();

/** Every spelling of a name such as "llvm.sin". None for a name that the table lacks. */
export function spellingsOf(name: string): readonly Spelling[] {
  const known = spellingsByName.get(name);
  if (known) return known;
  const spellings: Spelling[] = [];
  const start = `\n${name.slice("llvm.".length)} |`;
  for (
    let at = INTRINSIC_ROWS.indexOf(start);
    at >= 0;
    at = INTRINSIC_ROWS.indexOf(start, at + 1)
  ) {
    spellings.push(readRow(INTRINSIC_ROWS.slice(at + 1, INTRINSIC_ROWS.indexOf("\n", at + 1))));
  }
  spellingsByName.set(name, spellings);
  return spellings;
}

function readRow(row: string): Spelling {
  const [, results, params, attributes, [range = "-"]] = row.split("|")
    .map((column) => column.split(" ").filter(Boolean));
  const [first, last] = range.split("-").map((name) => RELEASE_NAMES.indexOf(name as ReleaseName));
  const releases = RELEASE_NAMES.filter((_, at) => at >= first && (last < 0 || at <= last));
  return { results, params, attributes, releases };
}
