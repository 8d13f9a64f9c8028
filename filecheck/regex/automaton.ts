// A Thompson automaton, for the few regexes that a row of texts and byte runs cannot express.
// A state goes on to the next one in the list unless it says otherwise, and the state past the
// last one accepts.

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { MAX_REGEX_STATES } from "../limits.ts";
import { anchorHolds, countGroups, foldCase, type Node, type Repeat } from "./tree.ts";

type Test = Extract<Node, { kind: "text" | "set" | "anchor" }>;

/** Goes to either state. Where order matters, `first` is preferred. */
interface Fork {
  readonly kind: "fork";
  first: number;
  second: number;
}

interface Jump {
  readonly kind: "jump";
  to: number;
}

export type State =
  | Test
  | Fork
  | Jump
  /** Notes the offset as one end of a group: group N has slots 2N and 2N + 1. */
  | { readonly kind: "mark"; readonly slot: number }
  | { readonly kind: "reference"; readonly group: number };

export type Automaton = readonly State[];

export function buildAutomaton(node: Node, ignoreCase: boolean): Automaton {
  const builder = new Builder(ignoreCase);
  builder.add(node);
  return builder.states;
}

/** The offset after a test that passes at `at`, or -1. */
export function advance(test: Test, text: Bytes, at: number): number {
  if (test.kind === "text") return text.startsWith(test.text, at) ? at + test.text.length : -1;
  if (test.kind === "anchor") return anchorHolds(test.anchor, text, at) ? at : -1;
  return at < text.length && test.set[text.charCodeAt(at)] === 1 ? at + 1 : -1;
}

export function refuseIfTooLarge(stateCount: number): void {
  if (stateCount > MAX_REGEX_STATES) {
    throw new LimitExceeded(`regex of over ${MAX_REGEX_STATES} states`);
  }
}

class Builder {
  readonly states: State[] = [];
  #groups = 0;

  constructor(readonly ignoreCase: boolean) {}

  add(node: Node): void {
    refuseIfTooLarge(this.states.length);
    switch (node.kind) {
      case "sequence":
        return node.items.forEach((item) => this.add(item));
      case "choice":
        return this.#addChoice(node.items);
      case "repeat":
        return this.#addRepeat(node);
      case "group": {
        const slot = 2 * ++this.#groups;
        this.states.push({ kind: "mark", slot });
        this.add(node.body);
        this.states.push({ kind: "mark", slot: slot + 1 });
        return;
      }
      case "text":
        this.states.push({ kind: "text", text: this.ignoreCase ? foldCase(node.text) : node.text });
        return;
      default:
        this.states.push(node);
    }
  }

  /** A fork whose second way the caller fills in. */
  #addFork(): Fork {
    const fork: Fork = { kind: "fork", first: this.states.length + 1, second: -1 };
    this.states.push(fork);
    return fork;
  }

  #addChoice(items: readonly Node[]): void {
    const exits = items.slice(0, -1).map((item) => {
      const fork = this.#addFork();
      this.add(item);
      const exit: Jump = { kind: "jump", to: -1 };
      fork.second = this.states.push(exit);
      return exit;
    });
    this.add(items.at(-1)!);
    for (const exit of exits) exit.to = this.states.length;
  }

  #addRepeat({ body, min, max }: Repeat): void {
    const groupsBefore = this.#groups;
    const copies = max === Infinity ? Math.max(min, 1) : max;
    const skips: Fork[] = [];
    let lastCopy = 0;
    for (let copy = 0; copy < copies; copy++) {
      if (copy >= min) skips.push(this.#addFork());
      lastCopy = this.states.length;
      this.#groups = groupsBefore;
      this.add(body);
    }
    if (max === Infinity) {
      this.states.push({ kind: "fork", first: lastCopy, second: this.states.length + 1 });
    }
    for (const skip of skips) skip.second = this.states.length;
    this.#groups = groupsBefore + countGroups(body);
  }
}
