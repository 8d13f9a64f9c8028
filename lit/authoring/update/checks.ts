// Cuts each output into pieces (a function, a group of globals, or all of a plain text), and writes
// each piece once for the widest prefix whose RUN lines agree on it.

import type { Bytes } from "../../../support/bytes.ts";
import { Captures, escaped, withoutComment } from "./patterns.ts";
import { Refusal } from "./refusal.ts";

/** What one call of FileCheck was given. */
export interface Reading {
  readonly prefixes: readonly Bytes[];
  readonly output: Bytes;
}

/** What a test's header and present checks ask for. */
export interface Style {
  /** The version of upstream's format. */
  readonly version: number;
  readonly hasSignatures: boolean;
  /** The groups of globals to check. */
  readonly groups: ReadonlySet<Group>;
  /** Whether attributes and metadata are checked only where other checks refer to them. */
  readonly onlyReferenced: boolean;
}

export type Group = "variables" | "attributes" | "metadata";

/** Directives, without comment markers, by a function's `@name`, a group, or "text". */
export type Blocks = Map<Bytes, Bytes[][]>;

export const DEFINITION = /^[ \t]*define [^@]*(@(?:[-\w$.]+|"[^"]*"))\(/;
const GROUPS: readonly [Group, RegExp][] = [
  ["variables", /^@/],
  ["attributes", /^attributes #/],
  ["metadata", /^![-\w$.]+ = /],
];

export function blocksFor(readings: readonly Reading[], style: Style): Blocks {
  const pieces = readings.map(({ output }) => piecesOf(output, style));
  const prefixes = [...new Set(readings.flatMap((reading) => reading.prefixes))].map((prefix) => ({
    prefix,
    users: [...readings.keys()].filter((at) => readings[at].prefixes.includes(prefix)),
    globals: new Map<Bytes, Bytes>(),
  })).sort((a, b) => b.users.length - a.users.length);
  const blocks: Blocks = new Map();
  for (const key of new Set(pieces.flatMap((piece) => [...piece.keys()]))) {
    const texts = pieces.map((piece) => piece.get(key)?.join("\n"));
    const open = new Set([...texts.keys()].filter((at) => texts[at] !== undefined));
    const written: Bytes[][] = [];
    for (const { prefix, users, globals } of prefixes) {
      if (!users.every((at) => open.has(at) && texts[at] === texts[users[0]])) continue;
      for (const at of users) open.delete(at);
      written.push(directives(key, pieces[users[0]].get(key)!, prefix, globals, style));
    }
    if (open.size > 0) {
      const shared = readings[[...open][0]].prefixes.join(",");
      throw new Refusal(
        `RUN lines that share ${shared} differ in ${key}; give each its own prefix`,
      );
    }
    blocks.set(key, written.filter((block) => block.length > 0));
  }
  return blocks;
}

function piecesOf(output: Bytes, { groups }: Style): Map<Bytes, Bytes[]> {
  if (output.includes("\0")) throw new Refusal("the output is not text");
  const lines = output.split(/\r?\n/);
  const pieces = new Map<Bytes, Bytes[]>();
  let body: Bytes[] | undefined;
  for (const line of lines) {
    const name = DEFINITION.exec(line)?.[1];
    if (name && pieces.has(name)) throw new Refusal(`the output defines ${name} more than once`);
    if (name) pieces.set(name, body = []);
    if (line === "}") body = undefined;
    body?.push(withoutComment(line));
    const group = GROUPS.find(([group, start]) => groups.has(group) && start.test(line))?.[0];
    if (group && !pieces.get(group)?.push(line)) pieces.set(group, [line]);
  }
  if (pieces.size > 0) return pieces;
  // These two lines hold the test's path, which differs from one machine to the next.
  const text = lines.map((line) => /^(; ModuleID|source_filename) = /.test(line) ? "" : line);
  if (!text.some(hasText)) throw new Refusal("the output is empty");
  return pieces.set("text", text.slice(text.findIndex(hasText), text.findLastIndex(hasText) + 1));
}

function hasText(line: Bytes): boolean {
  return /[^ \t]/.test(line);
}

function directives(
  key: Bytes,
  lines: readonly Bytes[],
  prefix: Bytes,
  globals: Map<Bytes, Bytes>,
  style: Style,
): Bytes[] {
  if (key === "text") {
    return lines.map((line, at) => {
      if (line === "") return `${prefix}-EMPTY:`;
      return `${prefix}${at ? "-NEXT" : ""}: ${hasText(line) ? escaped(line) : "{{^ +$}}"}`;
    });
  }
  if (key[0] === "@") {
    const captures = new Captures(lines, globals, style.version >= 5);
    return [...heading(key, lines[0], prefix, captures, style), ...body(lines, prefix, captures)];
  }
  const captures = new Captures([], globals);
  return lines.flatMap((line) => {
    const isWanted = key === "variables" || !style.onlyReferenced ||
      globals.has(/[#!][-\w$.]+/.exec(line)![0]);
    return isWanted ? [`${prefix}: ${captures.pattern(line)}`] : [];
  });
}

function heading(
  name: Bytes,
  line: Bytes,
  prefix: Bytes,
  captures: Captures,
  { version, hasSignatures }: Style,
): Bytes[] {
  const label = `${prefix}-LABEL: `;
  if (version < 2 && !hasSignatures) return [`${label}${escaped(name)}(`];
  const open = line.indexOf(`${name}(`) + name.length;
  const cut = version < 3 ? open : open + 1;
  const start = version < 2 ? `define {{[^@]+}}${escaped(name)}` : escaped(line.slice(0, cut));
  return [label + start, `${prefix}-SAME: ${captures.pattern(line.slice(cut))}`];
}

function body(lines: readonly Bytes[], prefix: Bytes, captures: Captures): Bytes[] {
  return lines.flatMap((line, at) => {
    if (at === 0 || line === "") return [];
    const directive = lines[at - 1] === "" ? `${prefix}:       ` : `${prefix}-NEXT:  `;
    return [directive + captures.pattern(line)];
  });
}
