// The validator rejects code whose result it can see to be undefined, even where no run reaches it
// or nothing depends on it. Any value is right there, so each gets one.

import { calledOp } from "../../../dxil/ops/spec_types.ts";
import {
  ConstantFloat,
  constantFloat,
  constantInt,
  integerOf,
  isZero,
  Undef,
  zero,
} from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Call, type Instruction } from "../../../ir/instructions.ts";
import { scalarBits } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass } from "../../../manager/pass.ts";

export const defineValues: FunctionPass = {
  name: "lowlit-define-values",
  title: "Give Undefined Operands a Value",
  runOnFunction(fn: IrFunction): void {
    for (const at of fn.instructions()) {
      if (at.opcode === "freeze") at.replaceWith(at.operand(0));
    }
    for (const at of fn.instructions()) {
      for (const use of at.slots) {
        const { value, index } = use;
        if (value instanceof Undef && scalarBits(value.type) > 0 && needsValue(at, index)) {
          use.set(zero(value.type));
        }
      }
      const known = indefiniteResult(at);
      if (known) at.replaceWith(known);
    }
  },
};

/** In a call of an op, `undef` mostly says that an operand does not apply. */
function needsValue(user: Instruction, index: number): boolean {
  if (!(user instanceof Call)) return user.opcode !== "phi" && user.opcode !== "insertelement";
  const params = calledOp(user)?.params ?? [];
  const lane = /^value(\d)$/.exec(params[index - 1]?.name)?.[1];
  const mask = integerOf(user.args[1 + params.findIndex(({ name }) => name === "mask")]);
  return lane !== undefined && (mask! >> Number(lane) & 1) === 1;
}

/** What a device gives for a division by zero, or for an infinity outside a function's domain. */
function indefiniteResult(at: Instruction): Value | undefined {
  if (at.opcode === "udiv" || at.opcode === "sdiv") {
    return isZero(at.operand(1)) ? constantInt(at.type, -1) : undefined;
  }
  const name = at instanceof Call && calledOp(at)?.name;
  if (!name || !/^(Asin|Acos|Log|Deriv.*)$/.test(name)) return undefined;
  const x = at.operand(1);
  if (!(x instanceof ConstantFloat) || Math.abs(x.value!) !== Infinity) return undefined;
  return constantFloat(at.type, name === "Log" ? Math.log2(x.value!) : NaN);
}
