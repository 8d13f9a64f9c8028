// Decides each piece's checks. Those that still spell it out are kept, however they were written.
// Otherwise it is written once for the widest prefix whose RUN lines agree on it.

import type { Bytes } from "../../../../support/bytes.ts";
import { Refusal } from "../refusal.ts";
import { Bindings, type Match } from "./bindings.ts";
import { Captures, plainPattern } from "./captures.ts";
import { variablesIn, withOldNames } from "./names.ts";
import { isFunction, type Pieces, type Row, rowsOf } from "./pieces.ts";
import type { Check } from "./present.ts";
import { globalsOf, type Style } from "./style.ts";

/** LLVM once printed no default alignment, and its script dropped a call's attributes. */
const ONCE_LEFT_OUT = /(, align \d+| #\d+)$/;

/** One call of FileCheck. */
export class Call {
  readonly bindings = new Bindings();
  /** The metadata nodes, by `!N`. */
  readonly nodes: ReadonlyMap<Bytes, Bytes>;

  constructor(readonly prefixes: readonly Bytes[], readonly pieces: Pieces) {
    const lines = pieces.get("metadata") ?? [];
    this.nodes = new Map(
      lines.map((line) => /^(\S+) = (.*)/s.exec(line)!.slice(1) as [Bytes, Bytes]),
    );
  }
}

/** One piece of the outputs, and what the test has for it. */
export interface Subject {
  readonly key: Bytes;
  readonly style: Style;
  /** The calls that are to check it. */
  readonly calls: readonly Call[];
  readonly old: readonly Check[];
}

/** The directives of one prefix, without comment markers. */
export type Block = readonly Bytes[];

/** Whether the old checks spell out the piece for every call. If so, they bind their variables. */
export function isCurrent(subject: Subject, all: readonly Call[]): boolean {
  const commits = all.map((call) => {
    const checks = subject.old.filter(({ prefix }) => call.prefixes.includes(prefix));
    const rows = subject.calls.includes(call) ? rowsFor(subject, call) : [];
    return call.bindings.tentatively((match) => spellsOut(checks, rows, match, subject));
  });
  if (commits.includes(undefined)) return false;
  for (const commit of commits) commit!();
  return true;
}

function spellsOut(
  checks: readonly Check[],
  rows: readonly Row[],
  match: Match,
  { key, style }: Subject,
): boolean {
  const fits = (check: Check, row: Row): boolean =>
    check.suffix === row.suffix && match(check.pattern, row.text);
  if (isFunction(key)) return spellsOutFunction(checks, rows, match);
  if (key === "text" || globalsOf(style) === "all") {
    return checks.length === rows.length && checks.every((check, at) => fits(check, rows[at]));
  }
  // Nothing asks for all of these globals, so the test may check those that it likes.
  let at = 0;
  return checks.every((check) => {
    while (at < rows.length && !fits(check, rows[at])) at++;
    return at++ < rows.length;
  });
}

/** Allows for what older scripts left out, which is no reason to touch a test. */
function spellsOutFunction(checks: readonly Check[], rows: readonly Row[], match: Match): boolean {
  let at = 0;
  return checks.every(({ suffix, pattern }, index) => {
    let row = rows[at++];
    if (row?.isHead && rows[at]?.suffix === "-SAME" && checks[index + 1]?.suffix !== "-SAME") {
      row = { ...row, text: row.text + rows[at++].text };
    }
    // The oldest went from the label to the first instruction with a plain check.
    const skips = suffix === "" && checks[index - 1]?.suffix === "-LABEL" &&
      row?.suffix === "-NEXT";
    if (skips && row.text.endsWith(":") && !pattern.endsWith(":")) row = rows[at++];
    if (!row || suffix !== row.suffix && !skips) return false;
    return match(pattern, row.text) || match(pattern, row.text.replace(ONCE_LEFT_OUT, ""));
  }) && at === rows.length;
}

function rowsFor({ key, style }: Subject, call: Call): Row[] {
  return rowsOf(key, call.pieces.get(key)!, style);
}

/** Undefined if two calls differ and share all their prefixes. */
export function writeBlocks(subject: Subject, all: readonly Call[]): Block[] | undefined {
  const rows = new Map(subject.calls.map((call) => [call, wantedRows(subject, call)]));
  const texts = new Map([...rows].map(([call, own]) => [call, JSON.stringify(own)]));
  const open = new Set(subject.calls.filter((call) => rows.get(call)!.length > 0));
  const prefixes = [...new Set(all.flatMap((call) => call.prefixes))]
    .map((prefix) => ({ prefix, users: all.filter((call) => call.prefixes.includes(prefix)) }))
    .sort((a, b) => b.users.length - a.users.length);
  const chosen = prefixes.filter(({ users }) =>
    users.every((call) => open.has(call) && texts.get(call) === texts.get(users[0])) &&
    users.every((call) => open.delete(call))
  );
  if (open.size > 0) return undefined;
  return chosen.map(({ prefix, users }) => writeBlock(subject, prefix, users, rows.get(users[0])!));
}

export function conflictIn({ key, calls }: Subject): Refusal {
  const isShared = (prefix: Bytes): boolean =>
    calls.filter(({ prefixes }) => prefixes.includes(prefix)).length > 1;
  const shared = new Set(calls.flatMap(({ prefixes }) => prefixes).filter(isShared));
  const names = [...shared].join(",") || "a prefix";
  return new Refusal(`RUN lines that share ${names} differ in ${key}; give each its own prefix`);
}

/** Attributes and metadata that no check refers to are left out, if the test leaves them out. */
function wantedRows(subject: Subject, call: Call): Row[] {
  const { key, style, old } = subject;
  const rows = rowsFor(subject, call);
  const checksOthers = old.some(({ pattern }) => /^(!|(attributes #)?\[\[\w+:[![])/.test(pattern));
  const isReferable = key === "attributes" || key === "metadata";
  if (!isReferable || checksOthers || globalsOf(style) === "all") return rows;
  const referenced = new Set(call.bindings.globals().keys());
  for (const token of referenced) {
    for (const next of call.nodes.get(token)?.match(/!\d+\b/g) ?? []) referenced.add(next);
  }
  return rows.filter(({ text }) => referenced.has(/[#!][-\w$.]+/.exec(text)![0]));
}

function writeBlock(subject: Subject, prefix: Bytes, users: Call[], rows: readonly Row[]): Block {
  const patterns = subject.key === "text"
    ? rows.map(({ text }) => plainPattern(text, subject.style))
    : capturing(subject, prefix, users, rows);
  for (const { bindings } of users) {
    bindings.tentatively((match) => {
      rows.forEach(({ text }, at) => match(patterns[at], text));
      return true;
    })!();
  }
  return rows.map(({ suffix, gap }, at) => `${prefix}${suffix}:${gap}${patterns[at]}`);
}

function capturing(subject: Subject, prefix: Bytes, users: Call[], rows: readonly Row[]): Bytes[] {
  const { key, style, old } = subject;
  const [first, ...others] = users.map(({ bindings }) => bindings.globals());
  const globals = new Map(
    [...first].filter(([token, name]) => others.every((other) => other.get(token) === name)),
  );
  const model = old.some((check) => check.prefix === prefix) ? prefix : old[0]?.prefix;
  const oldPatterns = old.filter((check) => check.prefix === model).map(({ pattern }) => pattern);
  const captures = new Captures({
    style,
    lines: isFunction(key) ? users[0].pieces.get(key)! : [],
    nodes: users[0].nodes,
    globals,
    oldNames: new Set(oldPatterns.flatMap(variablesIn)),
  });
  const patterns = rows.map((row) => captures.pattern(row));
  return withOldNames(patterns, oldPatterns, captures.defined, globals.values());
}
