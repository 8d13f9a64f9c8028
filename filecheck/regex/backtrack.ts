// Matching that needs to know what the groups hold: back-references, and groups inside repeats.
// Paths are tried in order of preference and the first to the furthest end wins, as in LLVM.
// No method is always fast for back-references, so this one stops at a budget.

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { BACKTRACK_STEPS, BACKTRACK_STEPS_PER_BYTE } from "../limits.ts";
import { advance, type Automaton, refuseIfTooLarge, type State } from "./automaton.ts";
import type { Slots } from "./longest.ts";
import type { Node } from "./tree.ts";

/** The most forks that are remembered. */
const MAX_REMEMBERED = 2 ** 20;

/** A regex without back-references that matches at least as much: each becomes its group. */
export function withoutReferences(root: Node): Node {
  const groups: { node: Node; size: number }[] = [];
  let size = 0;
  const widen = (node: Node): Node => {
    size += node.kind === "reference" ? groups[node.group - 1].size : 1;
    refuseIfTooLarge(size);
    if (node.kind === "reference") return groups[node.group - 1].node;
    if ("items" in node) return { kind: node.kind, items: node.items.map(widen) };
    if (node.kind === "repeat") return { ...node, body: widen(node.body) };
    if (node.kind !== "group") return node;
    const index = groups.push({ node, size }) - 1;
    const wide: Node = { kind: "group", body: widen(node.body) };
    groups[index] = { node: wide, size: size - groups[index].size };
    return wide;
  };
  return widen(root);
}

/** Attempts at ever later starts in one text, which share a budget. */
export class Backtracker {
  readonly #referencedSlots: number[];
  /** Forks passed, with what the referenced groups held. They cannot lead anywhere new. */
  readonly #seen = new Set<string>();
  #stepsLeft = BACKTRACK_STEPS;
  #last = { start: 0, limit: 0 };

  /** @param folded The text with its case folded if case is ignored; references never ignore it. */
  constructor(readonly automaton: Automaton, readonly text: Bytes, readonly folded: Bytes) {
    const groups = automaton.flatMap((state) => state.kind === "reference" ? [state.group] : []);
    this.#referencedSlots = [...new Set(groups)].flatMap((group) => [2 * group, 2 * group + 1]);
  }

  /** The longest match that begins at `start` and ends by `limit`. */
  longestAt(start: number, limit: number): Slots | undefined {
    this.#begin(start, limit);
    const seen = this.#seen;
    const paths = [{ index: 0, at: start, slots: [start, start] }];
    let best: Slots | undefined;
    while (paths.length > 0 && best?.[1] !== limit) {
      let { index, at, slots } = paths.pop()!;
      while (at >= 0 && at <= limit) {
        this.#spend(1);
        if (index === this.automaton.length) {
          if (best === undefined || at > best[1]) best = slots.with(1, at);
          break;
        }
        const state = this.automaton[index++];
        if (state.kind === "fork") {
          let key = `${index} ${at}`;
          for (const slot of this.#referencedSlots) key += ` ${slots[slot]}`;
          if (seen.has(key)) break;
          if (seen.size < MAX_REMEMBERED) seen.add(key);
          paths.push({ index: state.second, at, slots });
          index = state.first;
        } else if (state.kind === "jump") index = state.to;
        else if (state.kind === "mark") {
          slots = slots.slice();
          slots[state.slot] = at;
        } else if (state.kind === "reference") at = this.#repeatGroup(slots, state.group, at);
        else at = this.#isBarred(state, at) ? -1 : advance(state, this.folded, at);
      }
    }
    return best;
  }

  #begin(start: number, limit: number): void {
    const earned = BACKTRACK_STEPS_PER_BYTE * (start - this.#last.start);
    this.#stepsLeft = Math.min(BACKTRACK_STEPS, this.#stepsLeft + earned);
    if (start > this.#last.limit || this.#seen.size === MAX_REMEMBERED) this.#seen.clear();
    this.#last = { start, limit };
    // Finding the limit took a quicker pass over the same bytes.
    this.#spend((limit - start) >> 3);
  }

  /** Beside a back-reference, LLVM sees no start of a line after the final line break. */
  #isBarred(state: State, at: number): boolean {
    return state.kind === "anchor" && state.anchor === "line-start" && at > 0 &&
      at === this.text.length && this.#referencedSlots.length > 0;
  }

  #repeatGroup(slots: Slots, group: number, at: number): number {
    if (slots[2 * group + 1] === undefined) return -1;
    const held = this.text.slice(slots[2 * group], slots[2 * group + 1]);
    this.#spend(held.length >> 6);
    return this.text.startsWith(held, at) ? at + held.length : -1;
  }

  #spend(steps: number): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft < 0) {
      throw new LimitExceeded(`back-references that need over ${BACKTRACK_STEPS} steps`);
    }
  }
}
