// The leftmost-longest search. It walks the steps depth first, trying each step's ends from the
// longest down, so the first path to the furthest end has LLVM's captures. A (state, offset) pair
// leads to the same ends whenever it is reached, so skipping pairs already seen keeps the time
// linear. Most searches finish before that bookkeeping would pay, so it starts late.

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { MAX_ENDS } from "../limits.ts";
import { advance } from "./automaton.ts";
import { type Step, type Steps, UNBOUNDED } from "./steps.ts";
import { anchorHolds, ANY_BUT_NEWLINE, NEWLINE } from "./tree.ts";
import { Visited } from "./visited.ts";

/** Where a match lies: group N runs from slot 2N to slot 2N + 1, and group 0 is the whole. */
export type Slots = number[];

/** Consecutive offsets at which a step can end. */
interface Stretch {
  readonly low: number;
  high: number;
}

/** How many bytes runs may scan before visits are recorded. */
const UNRECORDED_WORK = 1024;

/** The first of the longest matches that starts at `from` or later. */
export function searchLongest(steps: Steps, text: Bytes, from: number): Slots | undefined {
  return new Search(steps, text).from(from);
}

class Search {
  readonly #steps: readonly Step[];
  readonly #stateCount: number;
  readonly #text: Bytes;
  readonly #slots: Slots;
  /** Ends still to try, as triples: the next step, the shortest end, the longest end. */
  readonly #untried: number[] = [];
  #visited: Visited | undefined = undefined;
  #work = 0;
  /** No visit lies past this offset. */
  #furthest = 0;
  /** The offset of the last of the texts that `#skipLines` found. */
  #horizon = -1;

  constructor(steps: Steps, text: Bytes) {
    this.#steps = steps.list;
    this.#stateCount = steps.stateCount;
    this.#text = text;
    this.#slots = [0, 0];
    for (let group = 0; group < steps.groupCount; group++) this.#slots.push(-1, -1);
  }

  from(start: number): Slots | undefined {
    const steps = this.#steps;
    const text = this.#text;
    let lead = 0;
    while (lead < steps.length && steps[lead].kind === "mark") lead++;
    const first = lead < steps.length ? steps[lead] : undefined;
    for (let failures = 0; start <= text.length; start++, failures++) {
      if (failures > 0 && start > this.#horizon) start = this.#skipLines(start);
      if (start >= 0 && first) start = firstPossible(first, text, start);
      if (start < 0) return undefined;
      if (start > this.#furthest) {
        this.#visited = undefined;
        this.#work = 0;
      }
      const match = this.#longestAt(start);
      if (match) return match;
    }
    return undefined;
  }

  /** Moves past lines that lack one of the pattern's texts. Returns -1 if all do. */
  #skipLines(start: number): number {
    const text = this.#text;
    let horizon = -1;
    for (const step of this.#steps) {
      if (step.kind === "automaton" || step.set?.[NEWLINE]) break;
      if (step.kind !== "text") continue;
      const found = text.indexOf(step.text, start);
      if (found < 0) return -1;
      let lineStart = found;
      while (lineStart > start && text.charCodeAt(lineStart - 1) !== NEWLINE) lineStart--;
      start = lineStart;
      horizon = Math.max(horizon, found);
      if (step.text.includes("\n")) break;
    }
    this.#horizon = horizon < 0 ? text.length : horizon;
    return start;
  }

  #longestAt(start: number): Slots | undefined {
    const steps = this.#steps;
    const untried = this.#untried;
    this.#slots[0] = start;
    let best: Slots | undefined;
    let end = this.#follow(0, start);
    while (true) {
      if (end >= 0 && (best === undefined || end > best[1])) {
        best = this.#slots.slice();
        best[1] = end;
      }
      if (untried.length === 0) return best;
      let at = untried.pop()!;
      const shortest = untried.pop()!;
      const next = untried.pop()!;
      let ahead = next;
      while (ahead < steps.length && steps[ahead].kind === "mark") ahead++;
      if (ahead < steps.length && steps[ahead].kind === "text") {
        at = lastOffsetOf(steps[ahead].text, this.#text, shortest, at);
      }
      // After the last step, a shorter end can only be worse.
      if (at > shortest && ahead < steps.length) untried.push(next, shortest, at - 1);
      end = at < shortest ? -1 : this.#follow(next, at);
    }
  }

  /**
   * Follows steps to the end of the match. Returns -1 on a mismatch or at a choice of ends.
   * If the first step but for marks is a text, the caller has already found it at `at`.
   */
  #follow(index: number, at: number): number {
    let isFound = true;
    const steps = this.#steps;
    const text = this.#text;
    for (; index < steps.length; index++) {
      const step = steps[index];
      if (step.kind === "mark") {
        this.#slots[step.index] = at;
        continue;
      }
      if (step.kind === "text") {
        if (!isFound && text.slice(at, at + step.text.length) !== step.text) return -1;
        at += step.text.length;
      } else if (step.kind === "anchor") {
        if (!anchorHolds(step.anchor!, text, at)) return -1;
      } else {
        if (step.kind === "run") this.#addRunEnds(step, index + 1, at);
        else this.#addAutomatonEnds(step, index + 1, at);
        return -1;
      }
      isFound = false;
    }
    return at;
  }

  #addRunEnds(step: Step, next: number, start: number): void {
    const text = this.#text;
    const set = step.set!;
    const shortest = start + step.min;
    const limit = Math.min(text.length, start + step.max);
    const visited = this.#work > UNRECORDED_WORK ? this.#visits() : undefined;
    let end = start;
    if (visited && step.max === UNBOUNDED) {
      while (end < shortest && end < limit && set[text.charCodeAt(end)] === 1) end++;
      if (end < shortest || !visited.add(step.index, end)) return;
      while (end < limit && set[text.charCodeAt(end)] === 1 && visited.add(step.index, end + 1)) {
        end++;
      }
    } else if (set === ANY_BUT_NEWLINE && step.max === UNBOUNDED) {
      const lineBreak = text.indexOf("\n", start);
      end = lineBreak < 0 ? text.length : lineBreak;
    } else if (visited === undefined || visited.add(step.index, start)) {
      while (end < limit && set[text.charCodeAt(end)] === 1) end++;
    } else return;
    this.#work += end - start + 1;
    if (end > this.#furthest) this.#furthest = end;
    if (end >= shortest) this.#untried.push(next, shortest, end);
  }

  #addAutomatonEnds(step: Step, next: number, start: number): void {
    const automaton = step.automaton!;
    const visited = this.#visits();
    const ends: Stretch[] = [];
    // Threads take turns, a test each, so that few are ever waiting.
    let threads = [0, start];
    for (let moved: number[] = []; threads.length > 0; [threads, moved] = [moved, threads]) {
      while (threads.length > 0) {
        const at = threads.pop()!;
        const index = threads.pop()!;
        if (!visited.add(step.index + index, at)) continue;
        if (at > this.#furthest) this.#furthest = at;
        const state = index < automaton.length ? automaton[index] : undefined;
        if (state === undefined) addEnd(ends, at);
        else if (state.kind === "fork") threads.push(state.first, at, state.second, at);
        else if (state.kind === "jump") threads.push(state.to, at);
        else if (state.kind === "mark" || state.kind === "reference") threads.push(index + 1, at);
        else {
          const after = advance(state, this.#text, at);
          if (after >= 0) moved.push(index + 1, after);
        }
      }
    }
    for (const { low, high } of ends.sort((a, b) => a.low - b.low)) {
      this.#untried.push(next, low, high);
    }
  }

  #visits(): Visited {
    return this.#visited ??= new Visited(this.#stateCount, this.#slots[0]);
  }
}

function addEnd(ends: Stretch[], end: number): void {
  const last = ends.at(-1);
  if (last?.high === end - 1) last.high = end;
  else if (ends.push({ low: end, high: end }) > MAX_ENDS) {
    throw new LimitExceeded(`regex with over ${MAX_ENDS} ways to end`);
  }
}

/** The first offset from `start` on at which a pattern's first step could match, or -1. */
function firstPossible(step: Step, text: Bytes, start: number): number {
  if (step.kind === "text") return text.indexOf(step.text, start);
  if (step.anchor === "line-start" && start > 0) {
    const lineBreak = text.indexOf("\n", start - 1);
    return lineBreak < 0 ? -1 : lineBreak + 1;
  }
  if (step.kind !== "run" || step.min === 0) return start;
  while (start < text.length && step.set![text.charCodeAt(start)] === 0) start++;
  return start;
}

/** The last offset from `low` to `high` at which a word starts, or `low - 1`. */
function lastOffsetOf(word: Bytes, text: Bytes, low: number, high: number): number {
  return low + text.slice(low, high + word.length).lastIndexOf(word);
}
