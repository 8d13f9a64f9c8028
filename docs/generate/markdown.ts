/** A table for the docs. Its columns are not aligned, so that one change moves one line. */
export function markdownTable(headings: readonly string[], rows: readonly unknown[][]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
