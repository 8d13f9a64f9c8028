// DXIL has no `freeze`. Its operand can stand in for it once nothing that the operand is computed
// from leaves its value open.

import { placeOf, usesOfPointer } from "../../../analysis/address.ts";
import {
  type Constant,
  ConstantAggregate,
  constantAggregate,
  Undef,
  zero,
} from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import { type Instruction, isInstruction, Load, Store } from "../../../ir/instructions.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import type { Value } from "../../../ir/value.ts";

/** The promises that make a result poison when they are broken. */
const POISON_FLAGS = Flag.nuw | Flag.nsw | Flag.exact | Flag.disjoint | Flag.nneg | Flag.samesign |
  Flag.nnan | Flag.ninf;

/** Drops those promises from all that leads to a `freeze`, and gives each `undef` there a value. */
export function defineFrozenValues(instructions: readonly Instruction[], layout: DataLayout): void {
  const sources = new Set<Value>(instructions.filter(({ opcode }) => opcode === "freeze"));
  const variables = new Set<Value>();
  for (const at of sources) {
    if (at instanceof Load) {
      const { base } = placeOf(at.pointer, layout);
      if (!variables.has(base)) { for (const store of storesTo(base)) sources.add(store); }
      variables.add(base);
    } else if (isInstruction(at) && !readsResource(at)) {
      if (at.opcode !== "getelementptr") at.flags &= ~POISON_FLAGS;
      for (const use of at.slots) {
        if (use.value instanceof Undef || use.value instanceof ConstantAggregate) {
          use.set(defined(use.value));
        } else sources.add(use.value);
      }
    }
  }
}

/** What it reads is defined, and an undefined operand only marks a coordinate that is not used. */
function readsResource(at: Instruction): boolean {
  const { context } = at.type;
  const isHandle = ({ type }: Value): boolean =>
    type.kind === "target" || type === context.namedStruct("dx.types.Handle");
  return at.opcode === "call" && at.args.some(isHandle);
}

function storesTo(variable: Value): Value[] {
  return usesOfPointer(variable).uses.map(({ user }) => user).filter((user) =>
    user instanceof Store
  );
}

function defined(constant: Constant): Constant {
  const { type } = constant;
  if (constant instanceof Undef) return type.kind === "target" ? constant : zero(type);
  if (!(constant instanceof ConstantAggregate)) return constant;
  return constantAggregate(type, constant.elements.map(defined));
}
