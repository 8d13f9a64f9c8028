// Nearly every regex in a generated test is texts with `.*` between them, as in
// `[[SUM:%.*]] = add i32 [[A:%.*]], 1`. That shape needs only string search, which costs less than
// building the steps of the general one. Each `.*` takes all that it can exactly when each text
// stands as late in the line as it can, so they are placed from the last to the first.

import type { Bytes } from "../../support/bytes.ts";
import type { Slots } from "./longest.ts";
import { ANY_BUT_NEWLINE, type Node } from "./tree.ts";

/** One `.*`, and the text since the one before it. */
interface Gap {
  readonly previous: Gap | undefined;
  readonly before: Bytes;
  /** If a group ends with the `.*`, how much of `before` it holds too. Otherwise -1. */
  readonly lead: number;
}

/** `head.*text.*tail`, with any number of texts, all on one line. */
export interface Wildcard {
  readonly head: Bytes;
  readonly last: Gap;
  readonly tail: Bytes;
  readonly groupCount: number;
}

/** Undefined if the nodes have another shape. */
export function asWildcard(nodes: readonly Node[]): Wildcard | undefined {
  let head = "";
  let last: Gap | undefined;
  let text = "";
  let groupCount = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (node.kind === "text") {
      text += node.text;
      continue;
    }
    const isGroup = node.kind === "group";
    const lead = leadOf(isGroup ? node.body : node);
    if (lead === undefined || (text += lead).includes("\n")) return undefined;
    if (isGroup) groupCount++;
    if (last === undefined) head = text;
    last = { previous: last, before: text, lead: isGroup ? lead.length : -1 };
    text = "";
  }
  return last && !text.includes("\n") ? { head, last, tail: text, groupCount } : undefined;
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
export function searchWildcard(wildcard: Wildcard, text: Bytes, from: number): Slots | undefined {
  const { head } = wildcard;
  for (let start = text.indexOf(head, from); start >= from;) {
    const lineBreak = text.indexOf("\n", start);
    const fit = fitLine(wildcard, text.slice(start, lineBreak < 0 ? undefined : lineBreak), start);
    if (typeof fit !== "string") return fit;
    const next = lineBreak < 0 ? -1 : text.indexOf(fit, lineBreak);
    if (next < 0) break;
    start = text.indexOf(head, text.lastIndexOf("\n", next) + 1);
  }
  return undefined;
}

/** Matches a line from the head on, which is at `base`. Otherwise gives a text that found no room. */
function fitLine(
  { head, last, tail, groupCount }: Wildcard,
  line: Bytes,
  base: number,
): Slots | Bytes {
  let end = line.endsWith(tail) ? line.length - tail.length : line.lastIndexOf(tail);
  if (end < head.length) return tail;
  let slot = 2 * groupCount;
  const slots: Slots = new Array(slot + 2);
  slots[0] = base;
  slots[1] = base + end + tail.length;
  for (let gap: Gap | undefined = last; gap; gap = gap.previous) {
    const { previous, before, lead } = gap;
    const at = previous ? line.lastIndexOf(before, end - before.length) : 0;
    if (previous && (at < head.length || at + before.length > end)) return before;
    if (lead >= 0) {
      slots[slot] = base + at + before.length - lead;
      slots[slot + 1] = base + end;
      slot -= 2;
    }
    end = at;
  }
  return slots;
}
