// Flattens a regex into a row of steps. LLVM ignores plain parentheses and lets each repeat or
// choice, from left to right, take all that it can; those are the steps that have several ends.

import type { Bytes } from "../../support/bytes.ts";
import { type Automaton, buildAutomaton, refuseIfTooLarge } from "./automaton.ts";
import {
  type Anchor,
  type ByteSet,
  countGroups,
  foldCase,
  type Node,
  type Repeat,
} from "./tree.ts";

/** One shape for every kind keeps the matcher's loop monomorphic. */
export interface Step {
  readonly kind: "text" | "run" | "anchor" | "mark" | "automaton";
  readonly text: Bytes;
  /** For a run: from `min` to `max` bytes of `set`. */
  set: ByteSet | undefined;
  min: number;
  max: number;
  anchor: Anchor | undefined;
  automaton: Automaton | undefined;
  /** For a mark, its slot. For a step with several ends, the first of its state numbers. */
  index: number;
}

function newStep(kind: Step["kind"], text: Bytes): Step {
  return {
    kind,
    text,
    set: undefined,
    min: 0,
    max: 0,
    anchor: undefined,
    automaton: undefined,
    index: 0,
  };
}

/** Stands for no upper bound, as a small integer. */
export const UNBOUNDED = 2 ** 30 - 1;

/** The steps of a regex that has no back-references. */
export class Steps {
  readonly list: Step[] = [];
  groupCount = 0;
  stateCount = 0;
  /** Whether some group lies inside a step, where no mark records it. */
  hidesGroups = false;
  #pendingText: Bytes = "";

  constructor(nodes: readonly Node[], readonly ignoreCase: boolean) {
    for (let index = 0; index < nodes.length; index++) this.#add(nodes[index]);
    this.#flushText();
  }

  #add(node: Node): void {
    switch (node.kind) {
      case "text":
        this.#pendingText += node.text;
        return;
      case "sequence":
        for (let index = 0; index < node.items.length; index++) this.#add(node.items[index]);
        return;
      case "group": {
        const slot = 2 * ++this.groupCount;
        this.#push("mark").index = slot;
        this.#add(node.body);
        this.#push("mark").index = slot + 1;
        return;
      }
      case "set":
        return this.#addRun(node.set, 1, 1);
      case "anchor":
        this.#push("anchor").anchor = node.anchor;
        return;
      case "repeat":
        return this.#addRepeat(node);
      default:
        this.#addAutomaton(node);
    }
  }

  #addRepeat(node: Repeat): void {
    const { body, min, max } = node;
    const set = body.kind === "set" ? body.set : this.#singleByte(body);
    if (set) {
      this.#addRun(set, min, Math.min(max, UNBOUNDED));
      if (body.kind === "group") this.#hideGroups(body);
    } else if (min === 0 || (min === 1 && max === Infinity)) this.#addAutomaton(node);
    else {
      // LLVM writes a count out, and each copy then takes all that it can on its own.
      const groupsBefore = this.groupCount;
      const optional: Node = { kind: "repeat", body, min: 0, max: 1 };
      for (let copy = 1; copy <= (max === Infinity ? min : max); copy++) {
        this.groupCount = groupsBefore;
        if (max === Infinity) this.#add(copy < min ? body : { ...node, min: 1 });
        else this.#add(copy < min || copy === max ? body : optional);
        refuseIfTooLarge(this.list.length + this.stateCount);
      }
    }
  }

  /** The bytes that a node matches, if it always matches exactly one. */
  #singleByte(node: Node): ByteSet | undefined {
    if (node.kind === "set") return node.set;
    if (node.kind === "group") return this.#singleByte(node.body);
    if (node.kind === "text" && node.text.length === 1) {
      return setOf((this.ignoreCase ? foldCase(node.text) : node.text).charCodeAt(0));
    }
    if (node.kind !== "choice") return undefined;
    const sets = node.items.map((item) => this.#singleByte(item));
    if (!sets.every((set) => set !== undefined)) return undefined;
    return sets.reduce((union, set) => union.map((member, byte) => member | set[byte]));
  }

  #addRun(set: ByteSet, min: number, max: number): void {
    const step = this.#push("run");
    step.set = set;
    step.min = min;
    step.max = max;
    step.index = this.stateCount++;
  }

  #addAutomaton(node: Node): void {
    const step = this.#push("automaton");
    step.automaton = buildAutomaton(node, this.ignoreCase);
    step.index = this.stateCount;
    this.stateCount += step.automaton.length + 1;
    refuseIfTooLarge(this.stateCount);
    this.#hideGroups(node);
  }

  #hideGroups(node: Node): void {
    const count = countGroups(node);
    this.groupCount += count;
    this.hidesGroups ||= count > 0;
  }

  #push(kind: Step["kind"]): Step {
    this.#flushText();
    const step = newStep(kind, "");
    this.list.push(step);
    return step;
  }

  #flushText(): void {
    if (this.#pendingText === "") return;
    const text = this.#pendingText;
    this.list.push(newStep("text", this.ignoreCase ? foldCase(text) : text));
    this.#pendingText = "";
  }
}

const SINGLETONS: ByteSet[] = [];

function setOf(byte: number): ByteSet {
  return SINGLETONS[byte] ??= new Uint8Array(256).fill(1, byte, byte + 1);
}
