// A parsed regex. Groups carry no numbers: they are counted when the tree is compiled, so one
// parsed fragment can be shared by every pattern that contains it.

import type { Bytes } from "../../support/bytes.ts";
import { InputError } from "../../support/errors.ts";

/** 256 entries, 1 for each member. */
export type ByteSet = Uint8Array;

export type Anchor = "line-start" | "line-end" | "word-start" | "word-end";

export type Node =
  | { readonly kind: "text"; readonly text: Bytes }
  | { readonly kind: "set"; readonly set: ByteSet }
  | { readonly kind: "anchor"; readonly anchor: Anchor }
  | { readonly kind: "reference"; readonly group: number }
  | { readonly kind: "group"; readonly body: Node }
  | { readonly kind: "sequence"; readonly items: readonly Node[] }
  | { readonly kind: "choice"; readonly items: readonly Node[] }
  | Repeat;

export interface Repeat {
  readonly kind: "repeat";
  readonly body: Node;
  readonly min: number;
  readonly max: number;
}

/** A regex that LLVM rejects. The message is LLVM's. */
export class RegexError extends InputError {}

export const NEWLINE = 10;

/** What `.` matches. */
export const ANY_BUT_NEWLINE: ByteSet = new Uint8Array(256).fill(1).fill(0, NEWLINE, NEWLINE + 1);

export function countGroups(node: Node): number {
  if ("items" in node) return node.items.reduce((sum, item) => sum + countGroups(item), 0);
  return "body" in node ? countGroups(node.body) + Number(node.kind === "group") : 0;
}

/** Lowers ASCII letters only, as LLVM does. */
export function foldCase(text: Bytes): Bytes {
  return /[\xC0-\xDE]/.test(text)
    ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    : text.toLowerCase();
}

/** The digits, the letters and the underscore. */
export const WORD_BYTES: ByteSet = new Uint8Array(256)
  .fill(1, 48, 58).fill(1, 65, 91).fill(1, 95, 96).fill(1, 97, 123);

export function isWordByte(byte: number): boolean {
  return WORD_BYTES[byte] === 1;
}

/** Whether an anchor holds at an offset. The ends of the text are ends of a line. */
export function anchorHolds(anchor: Anchor, text: Bytes, at: number): boolean {
  const before = at === 0 ? NEWLINE : text.charCodeAt(at - 1);
  const after = at === text.length ? NEWLINE : text.charCodeAt(at);
  if (anchor === "line-start") return before === NEWLINE;
  if (anchor === "line-end") return after === NEWLINE;
  return isWordByte(before) !== isWordByte(after) &&
    isWordByte(after) === (anchor === "word-start");
}
