import { BIT_FUNCTIONS } from "./bits.ts";
import { MATH_FUNCTIONS } from "./math.ts";
import type { FunctionRow } from "./row.ts";
import { THREAD_FUNCTIONS } from "./threads.ts";

const ROWS = [...MATH_FUNCTIONS, ...BIT_FUNCTIONS, ...THREAD_FUNCTIONS];

/** The rows of each function. They differ in their number of parameters. */
export const FUNCTIONS: ReadonlyMap<string, readonly FunctionRow[]> = Map.groupBy(
  ROWS,
  ({ signature }) => /(\w+)\(/.exec(signature)![1],
);

/** By the name of Clang's built-in form. */
export const BUILTINS: ReadonlyMap<string, readonly FunctionRow[]> = Map.groupBy(
  ROWS.filter(({ builtin }) => builtin),
  ({ builtin }) => `__builtin_${builtin}`,
);

/** `mul` has no row, since its parameters' shapes differ from each other. */
export function isLibraryFunction(name: string): boolean {
  return FUNCTIONS.has(name) || name === "mul";
}
