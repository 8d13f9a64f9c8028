// A hash table of instructions by what they compute.

import type { DominatorTree } from "../../../../analysis/dominators.ts";
import { type Instruction, isInstruction, type Phi } from "../../../../ir/instructions.ts";
import { isCommutative } from "../../../../ir/opcodes.ts";
import type { Value } from "../../../../ir/value.ts";

interface Entry {
  at: Instruction;
  readonly state: number;
  /** Another with the same hash. */
  readonly next: Entry | undefined;
}

export class Computations {
  readonly #entries = new Map<number, Entry>();
  /** Of the operands that are no instructions. */
  readonly #numbers = new Map<Value, number>();
  #lastNumber = 0;

  constructor(private readonly tree: DominatorTree) {}

  /** Each instruction must be numbered before its users, phis aside, are looked up. */
  number(at: Instruction): void {
    at.ordinal = ++this.#lastNumber;
  }

  /**
   * The equal instruction that dominates this one. If there is none, this one takes that place.
   * @param state Tells apart the contents of the memory that it reads.
   */
  findOrAdd(at: Instruction, state: number): Instruction | undefined {
    const hash = this.#hashOf(at, state);
    const first = this.#entries.get(hash);
    let entry = first;
    while (entry && !(entry.state === state && computeTheSame(entry.at, at))) entry = entry.next;
    if (!entry) this.#entries.set(hash, { at, state, next: first });
    else if (this.tree.dominates(entry.at.parent!, at.parent!)) return entry.at;
    else entry.at = at;
    return undefined;
  }

  /** The order of the operands does not count, as it does not for some operations. */
  #hashOf(at: Instruction, state: number): number {
    const isPhi = at.opcode === "phi";
    let hash = mixed(isPhi ? this.#numberOf(at.parent!) : state);
    for (let { slots } = at, index = 0; index < slots.length; index++) {
      const { value } = slots[index];
      const isNumbered = !isPhi && isInstruction(value);
      hash = hash + mixed(isNumbered ? value.ordinal : this.#numberOf(value)) | 0;
    }
    for (const position of positionsOf(at)) hash = mixed(hash + position);
    return hash >> 1;
  }

  #numberOf(value: Value): number {
    let number = this.#numbers.get(value);
    if (!number) this.#numbers.set(value, number = ++this.#lastNumber);
    return number;
  }
}

function mixed(number: number): number {
  const spread = Math.imul(number, 0x9E3779B1);
  return spread ^ spread >>> 15;
}

function computeTheSame(a: Instruction, b: Instruction): boolean {
  if (a.opcode !== b.opcode || a.type !== b.type || detailOf(a) !== detailOf(b)) return false;
  const [own, other] = [a.operands, b.operands];
  return (areEqual(own, other) || (isCommutative(a.opcode) && areEqual(own, other.reverse()))) &&
    areEqual(positionsOf(a), positionsOf(b)) && haveSameAttachments(a, b) &&
    (a.opcode !== "phi" || areEqual(a.blocks, (b as Phi).blocks));
}

/** What an instruction's result depends on, beside its operands and its positions. */
function detailOf(at: Instruction): unknown {
  switch (at.opcode) {
    case "icmp":
    case "fcmp":
      return at.predicate;
    case "getelementptr":
      return at.sourceType;
    case "phi":
      return at.parent;
    case "call":
      return at.attributes.result;
    default:
      return undefined;
  }
}

const NO_POSITIONS: readonly number[] = [];

/** The lanes or the fields that it names. */
function positionsOf(at: Instruction): readonly number[] {
  switch (at.opcode) {
    case "shufflevector":
      return at.mask;
    case "extractvalue":
    case "insertvalue":
      return at.indices;
    default:
      return NO_POSITIONS;
  }
}

export function haveSameAttachments(a: Instruction, b: Instruction): boolean {
  return a.attachments?.length === b.attachments?.length &&
    (a.attachments?.every(({ kind, node }) => b.attachment(kind) === node) ?? true);
}

function areEqual<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
