// Cuts an output into pieces (a function, a group of globals, or all of a plain text), and a piece
// into the rows that its checks stand for.

import type { Bytes } from "../../../../support/bytes.ts";
import { Refusal } from "../refusal.ts";
import type { Style } from "./style.ts";

export const DEFINITION = /^[ \t]*define [^@]*(@(?:[-\w$.]+|"[^"]*"))[ \t]*\(/;

const GROUP_STARTS = { variables: /^@/, attributes: /^attributes #/, metadata: /^![-\w$.]+ = / };

export type Group = keyof typeof GROUP_STARTS;

export const GROUPS = Object.keys(GROUP_STARTS) as Group[];

/** Lines of output by a function's `@name`, a group, or "text". */
export type Pieces = ReadonlyMap<Bytes, readonly Bytes[]>;

/** What one directive is to match. */
export interface Row {
  /** Such as "-NEXT". */
  readonly suffix: Bytes;
  /** The blanks after the colon. */
  readonly gap: Bytes;
  readonly text: Bytes;
  /** Whether it is a part of a function's first line, before the parameters. */
  readonly isHead?: boolean;
}

export function isFunction(key: Bytes): boolean {
  return key.startsWith("@");
}

/** A function's piece starts with the comment that lists its attributes, or with an empty line. */
export function piecesOf(output: Bytes): Pieces {
  if (output.includes("\0")) throw new Refusal("the output is not text");
  const lines = output.split(/\r?\n/);
  const pieces = new Map<Bytes, Bytes[]>();
  let body: Bytes[] | undefined;
  for (const [at, line] of lines.entries()) {
    const name = DEFINITION.exec(line)?.[1];
    if (name && pieces.has(name)) throw new Refusal(`the output defines ${name} more than once`);
    if (name) pieces.set(name, body = [/(?<=^; )Function Attrs:.*/.exec(lines[at - 1])?.[0] ?? ""]);
    if (line === "}") body = undefined;
    body?.push(withoutComment(line));
    const group = !body && GROUPS.find((group) => GROUP_STARTS[group].test(line));
    if (group && !pieces.get(group)?.push(line)) pieces.set(group, [line]);
  }
  // These two lines hold the test's path, which differs from one machine to the next.
  const text = lines.map((line) => /^(; ModuleID|source_filename) = /.test(line) ? "" : line);
  if (!text.some(hasText)) return pieces;
  return pieces.set("text", text.slice(text.findIndex(hasText), text.findLastIndex(hasText) + 1));
}

export function hasText(line: Bytes): boolean {
  return /[^ \t]/.test(line);
}

function withoutComment(line: Bytes): Bytes {
  const comment = [...line.matchAll(/"[^"]*"|;/g)].find(([token]) => token === ";");
  return line.slice(0, comment?.index).replace(/(?<![ \t])[ \t]+$/, "");
}

export function rowsOf(key: Bytes, lines: readonly Bytes[], style: Style): Row[] {
  if (key === "text") return textRows(lines, style);
  if (!isFunction(key)) {
    return lines.filter((line) => key !== "variables" || isWanted(line, style))
      .map((text) => ({ suffix: "", gap: " ", text }));
  }
  const [attributes, definition, ...body] = lines;
  return [
    ...attributes && style.checksAttributes ? [{ suffix: "", gap: " ", text: attributes }] : [],
    ...headingRows(key, definition, style),
    ...bodyRows(body, style),
  ];
}

function isWanted(variable: Bytes, { globalNames }: Style): boolean {
  const name = variable.slice(1, variable.indexOf(" = "));
  return globalNames.length === 0 || globalNames.some((regex) => regex.test(name));
}

function headingRows(name: Bytes, line: Bytes, { version, hasSignatures }: Style): Row[] {
  const label = (text: Bytes): Row => ({ suffix: "-LABEL", gap: " ", text, isHead: true });
  if (version < 2 && !hasSignatures) return [label(`${name}(`)];
  const cut = line.indexOf(`${name}(`) + name.length + (version < 3 ? 0 : 1);
  // A label can hold no capture.
  if (!/[%#!]/.test(line.slice(cut))) return [label(line)];
  return [label(line.slice(0, cut)), { suffix: "-SAME", gap: " ", text: line.slice(cut) }];
}

function bodyRows(body: readonly Bytes[], style: Style): Row[] {
  const lines = filtered(body, style)
    .map((line) => style.scrubsAttributes ? line.replace(/( #\d+)+$/, "") : line);
  const next = isFiltered(style) ? "" : "-NEXT";
  const checksBlanks = style.version >= 7 && next !== "";
  return lines.flatMap((text, at): Row[] => {
    if (text === "") return checksBlanks ? [{ suffix: "-EMPTY", gap: "", text }] : [];
    const followsGap = lines[at - 1] === "" && !checksBlanks;
    return [
      followsGap ? { suffix: "", gap: " ".repeat(7), text } : { suffix: next, gap: "  ", text },
    ];
  });
}

function textRows(lines: readonly Bytes[], style: Style): Row[] {
  if (isFiltered(style)) {
    return filtered(lines, style).filter(hasText).map((text) => ({ suffix: "", gap: " ", text }));
  }
  return filtered(lines, style).map((text, at) =>
    text === ""
      ? { suffix: "-EMPTY", gap: "", text }
      : { suffix: at ? "-NEXT" : "", gap: " ", text }
  );
}

function isFiltered({ filters }: Style): boolean {
  return filters.some(({ action }) => action !== "filter-out-after");
}

function filtered(lines: readonly Bytes[], { filters }: Style): Bytes[] {
  const ends = filters.filter(({ action }) => action === "filter-out-after");
  const last = lines.findIndex((line) => ends.some(({ regex }) => regex.test(line)));
  const keepsOthers = filters.every(({ action }) => action !== "filter");
  return lines.slice(0, last < 0 ? undefined : last + 1).filter((line) => {
    const first = filters.find((filter) => !ends.includes(filter) && filter.regex.test(line));
    return first ? first.action === "filter" : keepsOthers;
  });
}
