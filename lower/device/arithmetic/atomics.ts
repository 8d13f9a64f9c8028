// An atomic operation is a load, some arithmetic and a store, by one thread after another.

import type { AtomicOperation } from "../../ir/opcodes.ts";
import type { Scalar } from "../machine/registers.ts";
import { loadScalar, storeScalar } from "../prepare/access.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { atomically } from "../prepare/ordering.ts";
import { arithmetic, floatFunction, maxNumber, minNumber } from "./floats.ts";
import { binary, compare, extreme, select } from "./integers.ts";

function indivisibly<Result>(emitter: Emitter, emit: () => Result): Result {
  return atomically(emitter, () => emitter.serially(emit));
}

/** Returns the old value. */
export function atomic(
  emitter: Emitter,
  operation: AtomicOperation,
  pointer: Scalar,
  value: Scalar,
): Scalar {
  const place = { pointer, offset: 0 };
  return indivisibly(emitter, () => {
    const old = loadScalar(emitter, place, value);
    storeScalar(emitter, place, updated(emitter, operation, old, value));
    return old;
  });
}

/** Returns the old value, and whether it was the expected one. */
export function compareExchange(
  emitter: Emitter,
  pointer: Scalar,
  expected: Scalar,
  replacement: Scalar,
): Scalar[] {
  const place = { pointer, offset: 0 };
  return indivisibly(emitter, () => {
    const old = loadScalar(emitter, place, expected);
    const isExpected = compare(emitter, "eq", old, expected);
    storeScalar(emitter, place, select(emitter, isExpected, replacement, old));
    return [old, isExpected];
  });
}

const EXTREMES = { max: "sgt", min: "slt", umax: "ugt", umin: "ult" } as const;
const FLOAT_EXTREMES = { fmax: maxNumber, fmin: minNumber, fmaximum: Math.max, fminimum: Math.min };

function updated(e: Emitter, operation: AtomicOperation, old: Scalar, value: Scalar): Scalar {
  switch (operation) {
    case "xchg":
      return value;
    case "nand":
      return binary(e, "xor", binary(e, "and", old, value), -1);
    case "max":
    case "min":
    case "umax":
    case "umin":
      return extreme(e, EXTREMES[operation], old, value);
    case "fadd":
    case "fsub":
      return arithmetic(e, operation, old, value, 0);
    case "fmax":
    case "fmin":
    case "fmaximum":
    case "fminimum":
      return floatFunction(e, [old, value], 0, (a, b) => FLOAT_EXTREMES[operation](a, b));
    case "uinc_wrap":
      return select(e, compare(e, "uge", old, value), e.number(old, 0), binary(e, "add", old, 1));
    case "udec_wrap":
      return extreme(e, "ult", binary(e, "sub", old, 1), value);
    case "usub_cond":
    case "usub_sat": {
      const otherwise = operation === "usub_cond" ? old : e.number(old, 0);
      return select(e, compare(e, "uge", old, value), binary(e, "sub", old, value), otherwise);
    }
    default:
      return binary(e, operation, old, value);
  }
}
