// The terminal and Markdown reports, which lay out the same sections in two ways.

import { CHANGE_HEADINGS } from "./changes.ts";
import { type Blocker, type Group, headlines, regressionsLine, type Report } from "./report.ts";
import { describeRunLines, describeStatus, isFailing, LABELS, STATUSES } from "./results.ts";

/** How many rows a list shows before it counts the rest. CI summaries have a size limit. */
const TERMINAL_ROWS = 20;
const MARKDOWN_ROWS = 200;

interface Section {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  /** Whether it says what moved or differs, and so is the first thing to read. */
  readonly isNews?: boolean;
}

export function renderTerminal(report: Report, isVerbose: boolean): string {
  const shown = (groups: readonly Group[]): readonly Group[] =>
    groups.filter(({ counts }) => isVerbose || STATUSES.some((s) => isFailing(s) && counts[s] > 0));
  const sections = sectionsOf({ ...report, passes: shown(report.passes), ops: shown(report.ops) });
  // The end of the output is what stays on the screen.
  const news = sections.filter(({ isNews }) => isNews).reverse();
  const blocks = [...sections.filter(({ isNews }) => !isNews), ...news].map((section) => {
    const isWhole = isVerbose || section.columns[0] === CHANGE_HEADINGS.regression;
    const rows = isWhole ? section.rows : section.rows.slice(0, TERMINAL_ROWS);
    const more = section.rows.length - rows.length;
    const lines = typeof rows[0][1] === "number" ? grid(section.columns, rows) : [
      `${section.columns[0]} (${section.rows.length})`,
      ...rows.map(([name, text]) => `  ${name}: ${String(text).replaceAll("\n", "\n      ")}`),
    ];
    return [...lines, ...more > 0 ? [`  and ${more} more (-v lists them)`] : []].join("\n");
  });
  const summary = [...headlines(report), ...regressionsLine(report)].join("\n");
  return `${[...blocks, summary].join("\n\n")}\n`;
}

function grid(columns: readonly string[], rows: Section["rows"]): string[] {
  const width = rows.reduce(
    (most, [name]) => Math.max(most, `  ${name}`.length),
    columns[0].length,
  );
  const line = ([name, ...cells]: readonly (string | number)[]): string =>
    [
      `${name}`.padEnd(width),
      ...cells.map((cell, at) => `${cell}`.padStart(columns[at + 1].length)),
    ]
      .join("  ");
  return [line(columns), ...rows.map(([name, ...cells]) => line([`  ${name}`, ...cells]))];
}

export function renderMarkdown(report: Report): string {
  const sections = sectionsOf(report);
  const news = sections.filter(({ isNews }) => isNews).map(markdownTable);
  const folded = sections.filter(({ isNews }) => !isNews).map((section) => {
    const open = section.columns[0] === "Directory" ? " open" : "";
    const summary = `<summary>${section.columns[0]} (${section.rows.length})</summary>`;
    return `<details${open}>${summary}\n\n${markdownTable(section)}\n\n</details>`;
  });
  const lines = [...regressionsLine(report), ...headlines(report)].map((line) =>
    `- ${escapeMarkdown(line)}`
  ).join("\n");
  const title = `## Conformance (release: ${escapeMarkdown(report.release)})`;
  return `${[title, lines, ...news, ...folded].join("\n\n")}\n`;
}

function markdownTable({ columns, rows }: Section): string {
  const rule = rows[0].map((cell) => typeof cell === "number" ? "--:" : "---");
  const body = rows.slice(0, MARKDOWN_ROWS).map((row) => row.map((c) => escapeMarkdown(`${c}`)));
  const more = rows.length > body.length ? `\n\nAnd ${rows.length - body.length} more.` : "";
  return [columns, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n") + more;
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]|~$!]/g, "\\$&")
    .replace(/[&<>]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char]!)
    .replace(/\r\n?|\n/g, "<br>");
}

function sectionsOf(report: Report): Section[] {
  const { tests, baseline } = report;
  const changes = Object.entries(CHANGE_HEADINGS).map(([kind, heading]): Section => ({
    columns: [heading, "Status"],
    rows: (baseline?.changes ?? []).filter((change) => change.kind === kind)
      .map(({ name, detail }) => [name, detail]),
    isNews: true,
  }));
  const differences = tests.filter(({ against }) => against?.verdict === "differs")
    .map(({ name, against }) => [name, against!.detail ?? ""]);
  const failures = tests.filter(({ status }) => isFailing(status)).map((test) => {
    const runLines = describeRunLines(test);
    return [test.name, describeStatus(test) + (runLines ? `; ${runLines}` : "")];
  });
  return [
    ...changes,
    { columns: ["Unlike the real tools", "First difference"], rows: differences, isNews: true },
    totals("Directory", report.directories),
    totals("Pass", report.passes),
    totals("DXIL op", report.ops),
    ranking("Missing feature", report.missing),
    ranking("Reason for skipping", report.skipReasons),
    { columns: ["Failing tests", "Status"], rows: failures },
  ].filter(({ rows }) => rows.length > 0);
}

function totals(heading: string, groups: readonly Group[]): Section {
  return {
    columns: [heading, ...STATUSES.map((status) => LABELS[status])],
    rows: groups.map(({ name, counts }) => [name, ...STATUSES.map((status) => counts[status])]),
  };
}

function ranking(heading: string, blockers: readonly Blocker[]): Section {
  return { columns: [heading, "tests"], rows: blockers.map(({ name, tests }) => [name, tests]) };
}
