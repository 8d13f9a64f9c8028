// Writes the table in docs/releases.md from the release records and their comments.

import { fileURLToPath } from "node:url";
import { type Release, RELEASES } from "../../lower/releases/releases.ts";
import { markdownTable } from "./markdown.ts";

export const RELEASES_PAGE_PATH: string = fileURLToPath(
  new URL("../releases.md", import.meta.url),
);

const MARKER = "<!-- deno-fmt-ignore -->\n";

/** The page with its last section, the table, brought up to date. */
export function releasesPage(): string {
  const source = Deno.readTextFileSync(
    new URL("../../lower/releases/release.ts", import.meta.url),
  );
  const releases = Object.values(RELEASES);
  const headings = ["Behaviour", ...releases.map(({ name }) => name)];
  const rows = [...source.matchAll(/\/\*\* (.*) \*\/\n {2}readonly (\w+):/g)]
    .filter(([, , field]) => field !== "pipeline" && field !== "dataLayout")
    .map((
      [, comment, field],
    ) => [comment, ...releases.map((each) => cell(each[field as keyof Release]))]);
  const [prose] = Deno.readTextFileSync(RELEASES_PAGE_PATH).split(MARKER);
  return prose + MARKER + markdownTable(headings, rows);
}

function cell(value: Release[keyof Release]): string {
  return value === true ? "yes" : value === false ? "" : [value].flat().join(", ");
}

if (import.meta.main) Deno.writeTextFileSync(RELEASES_PAGE_PATH, releasesPage());
