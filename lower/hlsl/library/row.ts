// The form of the library's table of functions.

import type { Stage } from "../../ir/target/triple.ts";
import type { Lowering } from "../typed/tree.ts";
import type { NumericType } from "../typed/types.ts";

/**
 * One function, for all its types. In its HLSL, `T` is the type that the arguments have in common,
 * `E` is its scalar, and `boolT`, `uintT` and so on have its shape.
 */
export interface FunctionRow {
  /** Without a body. A parameter `T& x` is the argument itself, in whatever memory it is. */
  readonly signature: string;
  /** The scalars that `E` may be: b(ool), h(alf), f(loat), d(ouble), and s, i, l for signed 16, 32 and 64 bits, or S, I, L for unsigned. */
  readonly elements: string;
  /** What a call becomes: the statements of a body, or else instructions. It may depend on `T` and on the stage. */
  readonly does: string | Lowering | ((type: NumericType, stage: Stage) => string | Lowering);
  /** Any shape by default. "vector" takes scalars too, and a number is a vector's length. */
  readonly shape?: "scalar" | "vector" | "matrix" | "square" | number;
  /** Whether an argument must have one of the scalars, and is not converted to one. */
  readonly isExact?: boolean;
  /** The N of the first shader model 6.N that has it. */
  readonly since?: number;
  /** Its name after `__builtin_`, where Clang has one. */
  readonly builtin?: string;
}

export const FLOATS = "hf";
export const ALL_FLOATS = "hfd";
export const UNSIGNED = "SIL";
export const INTEGERS = `sil${UNSIGNED}`;
export const NUMBERS = ALL_FLOATS + INTEGERS;
export const ANY = `b${NUMBERS}`;

type Extras = Omit<FunctionRow, "signature" | "elements" | "does">;

export function row(
  signature: string,
  elements: string,
  does: FunctionRow["does"],
  extras?: Extras,
): FunctionRow {
  return { signature, elements, does, ...extras };
}
