// Nearly every regex in a generated test is text around one `.*`, as in `[[SUM:%.*]] = add`. That
// shape needs only string search, which costs less than building the steps of the general one.

import type { Bytes } from "../../support/bytes.ts";
import type { Slots } from "./longest.ts";
import { ANY_BUT_NEWLINE, type Node } from "./tree.ts";

/** `head.*tail`, all on one line. */
export interface Wildcard {
  readonly head: Bytes;
  readonly tail: Bytes;
  /** Where in the head a group opens that ends with the `.*`, or -1. */
  readonly groupStart: number;
}

/** Undefined if the nodes have another shape. */
export function asWildcard(nodes: readonly Node[]): Wildcard | undefined {
  let head: Bytes | undefined;
  let text = "";
  let groupStart = -1;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (node.kind === "text") {
      text += node.text;
      continue;
    }
    const lead = head === undefined ? leadOf(node.kind === "group" ? node.body : node) : undefined;
    if (lead === undefined) return undefined;
    if (node.kind === "group") groupStart = text.length;
    head = text + lead;
    text = "";
  }
  if (head === undefined || head.includes("\n") || text.includes("\n")) return undefined;
  return { head, tail: text, groupStart };
}

/** The text before the `.*`, if a node is no more than those two. */
function leadOf(node: Node): Bytes | undefined {
  if (node.kind !== "sequence" || node.items.length === 0 || node.items.length > 2) {
    return undefined;
  }
  const first = node.items[0];
  const last = node.items[node.items.length - 1];
  const isAnything = last.kind === "repeat" && last.min === 0 && last.max === Infinity &&
    last.body.kind === "set" && last.body.set === ANY_BUT_NEWLINE;
  if (!isAnything) return undefined;
  return node.items.length === 1 ? "" : first.kind === "text" ? first.text : undefined;
}

/** The first of the longest matches that starts at `from` or later. */
export function searchWildcard(
  { head, tail, groupStart }: Wildcard,
  text: Bytes,
  from: number,
): Slots | undefined {
  for (let start = text.indexOf(head, from); start >= from;) {
    const runStart = start + head.length;
    const lineBreak = text.indexOf("\n", runStart);
    const rest = text.slice(runStart, lineBreak < 0 ? text.length : lineBreak);
    const runLength = rest.endsWith(tail) ? rest.length - tail.length : rest.lastIndexOf(tail);
    if (runLength >= 0) {
      const runEnd = runStart + runLength;
      const end = runEnd + tail.length;
      return groupStart < 0 ? [start, end] : [start, end, start + groupStart, runEnd];
    }
    const nextTail = text.indexOf(tail, runStart + rest.length);
    if (nextTail < 0) break;
    start = text.indexOf(head, text.lastIndexOf("\n", nextTail) + 1);
  }
  return undefined;
}
