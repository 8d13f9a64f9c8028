// The two ways to show how files differ. The verdict is known by now and does not depend on this.

import { diffArrays } from "npm:diff@10.0.1";
import type { Bytes } from "../../../support/bytes.ts";

export interface Comparison {
  readonly oldName: Bytes;
  readonly newName: Bytes;
  readonly oldLines: Bytes[];
  readonly newLines: Bytes[];
  /** How many equal lines to show around a change. */
  readonly context: number;
}

interface Row {
  readonly mark: " " | "-" | "+";
  readonly text: Bytes;
  /** Whether its change both removes and adds lines. */
  readonly replaces: boolean;
  /** How many lines of each file come before it. */
  readonly oldBefore: number;
  readonly newBefore: number;
}

/** The search is quadratic in the edits, so past this many the files count as wholly different. */
const MAX_EDITS = 2000;

export function unifiedDiff(comparison: Comparison): Bytes {
  const range = (before: number, { length }: Row[]): string =>
    length === 1 ? `${before + 1}` : `${before + Math.sign(length)},${length}`;
  return `--- ${comparison.oldName}\n+++ ${comparison.newName}\n` +
    hunks(comparison).map((rows) => {
      const removed = range(rows[0].oldBefore, without("+", rows));
      const added = range(rows[0].newBefore, without("-", rows));
      return `@@ -${removed} +${added} @@\n${rows.map((row) => row.mark + row.text).join("")}`;
    }).join("");
}

export function contextDiff(comparison: Comparison): Bytes {
  const range = (before: number, { length }: Row[]): string =>
    length <= 1 ? `${before + length}` : `${before + 1},${before + length}`;
  const side = (rows: Row[]): Bytes =>
    rows.every((row) => row.mark === " ")
      ? ""
      : rows.map((row) => `${row.replaces ? "!" : row.mark} ${row.text}`).join("");
  return `*** ${comparison.oldName}\n--- ${comparison.newName}\n` +
    hunks(comparison).map((rows) => {
      const [before, after] = [without("+", rows), without("-", rows)];
      return `***************\n*** ${range(rows[0].oldBefore, before)} ****\n${side(before)}` +
        `--- ${range(rows[0].newBefore, after)} ----\n${side(after)}`;
    }).join("");
}

function without(mark: Row["mark"], rows: Row[]): Row[] {
  return rows.filter((row) => row.mark !== mark);
}

function hunks(comparison: Comparison): Row[][] {
  const { context } = comparison;
  const rows = rowsOf(comparison);
  const spans: { start: number; end: number }[] = [];
  rows.forEach((row, index) => {
    if (row.mark === " ") return;
    const last = spans.at(-1);
    if (last && index - context <= last.end) last.end = index + 1 + context;
    else spans.push({ start: Math.max(0, index - context), end: index + 1 + context });
  });
  return spans.map(({ start, end }) => rows.slice(start, end));
}

function rowsOf({ oldLines, newLines }: Comparison): Row[] {
  const changes = diffArrays(oldLines, newLines, { maxEditLength: MAX_EDITS }) ?? [
    { value: oldLines, added: false, removed: true },
    { value: newLines, added: true, removed: false },
  ];
  let oldBefore = 0;
  let newBefore = 0;
  return changes.flatMap(({ value, added, removed }, index) => {
    const mark = added ? "+" : removed ? "-" : " ";
    const replaces = Boolean(
      added ? changes[index - 1]?.removed : removed && changes[index + 1]?.added,
    );
    return value.map((text): Row => ({
      mark,
      text,
      replaces,
      oldBefore: added ? oldBefore : oldBefore++,
      newBefore: removed ? newBefore : newBefore++,
    }));
  });
}
