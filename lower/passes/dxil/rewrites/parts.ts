// Replaces each value of some types by several of other types. The walk, the phis and the
// instructions that must stay whole are dealt with here; a `Division` says the rest.

import { reversePostOrder } from "../../../analysis/cfg.ts";
import { deleteUnreachableBlocks } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import { poison } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Call, type Instruction, isInstruction, Phi, Select } from "../../../ir/instructions.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** A value's parts. One of a type that is not divided is its own only part. */
export type PartsOf = (value: Value) => readonly Value[];

export interface Division {
  divides(type: Type): boolean;
  /** The parts of a constant, an argument, or the result of an instruction that stays. */
  take(build: Builder, whole: Value): Value[];
  /** The reverse, for an instruction that stays. */
  join(build: Builder, type: Type, parts: readonly Value[]): Value;
  /** The parts of an instruction's result, or none if it has none. Undefined lets it stay. */
  rewrite(build: Builder, at: Instruction, partsOf: PartsOf): readonly Value[] | undefined;
}

/** Returns whether there was anything to divide. It leaves unused code behind. */
export function divideValues(fn: IrFunction, division: Division): boolean {
  const isAffected = (at: Instruction): boolean =>
    !readsResultOfCall(at, division) &&
    (division.divides(at.type) || at.slots.some(({ value }) => division.divides(value.type)));
  // A call stays as it is, so it is no reason to start.
  if (!fn.instructions().some((at) => at.opcode !== "call" && isAffected(at))) return false;
  deleteUnreachableBlocks(fn);
  const divider = new Divider(fn, division);
  const work = reversePostOrder(fn).flatMap((block) => [...block.instructions].filter(isAffected));
  for (const at of work) divider.visit(at);
  divider.finish();
  return true;
}

/** Whether it already takes one part out of a call's result, as dividing it would. */
function readsResultOfCall(at: Instruction, division: Division): boolean {
  return at.opcode === "extractvalue" && at.operand(0) instanceof Call &&
    !division.divides(at.type);
}

class Divider {
  readonly #parts = new Map<Value, readonly Value[]>();
  readonly #replaced = new Set<Instruction>();

  constructor(private readonly fn: IrFunction, private readonly division: Division) {}

  visit(at: Instruction): void {
    const { division } = this;
    const build = Builder.before(at);
    const parts = this.#merged(build, at) ?? division.rewrite(build, at, this.#partsOf);
    if (!parts) {
      for (const use of at.slots) {
        const { value } = use;
        if (!isInstruction(value) || !this.#replaced.has(value)) continue;
        use.set(division.join(build, value.type, this.#partsOf(value)));
      }
      return;
    }
    this.#replaced.add(at);
    if (division.divides(at.type)) this.#parts.set(at, parts);
    else if (parts.length > 0) at.replaceAllUsesWith(parts[0]);
  }

  finish(): void {
    for (const old of this.#replaced) {
      if (!(old instanceof Phi)) continue;
      const phis = this.#partsOf(old) as Phi[];
      old.blocks.forEach((block, edge) => {
        const incoming = this.#partsOf(old.operand(edge));
        phis.forEach((phi, part) => phi.addIncoming(incoming[part], block));
      });
    }
    for (const old of this.#replaced) old.dropOperands();
    for (const old of this.#replaced) old.erase();
  }

  /** A phi, or a select of whole values, treats all parts alike. */
  #merged(build: Builder, at: Instruction): Value[] | undefined {
    if (at instanceof Phi) return this.#partsOf(poison(at.type)).map(({ type }) => build.phi(type));
    if (!(at instanceof Select) || at.condition.type.kind === "vector") return undefined;
    const [ifTrue, ifFalse] = [at.ifTrue, at.ifFalse].map(this.#partsOf);
    return ifTrue.map((part, index) => build.select(at.condition, part, ifFalse[index]));
  }

  readonly #partsOf: PartsOf = (value) => {
    if (!this.division.divides(value.type)) return [value];
    if (!this.#parts.has(value)) {
      const place = isInstruction(value) ? value.next! : this.fn.blocks.first!.top;
      this.#parts.set(value, this.division.take(Builder.before(place), value));
    }
    return this.#parts.get(value)!;
  };
}
