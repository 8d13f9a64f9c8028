// What checking reports of the arguments of `__builtin_…` functions, in Clang's words.

import { error } from "./message.ts";

export const BUILTIN_MESSAGES = {
  builtinArgumentCount: error("too %0 arguments to function call, expected %1, have %2"),
  builtinArgumentType: error("%0 argument must be a %1 (was %2)"),
  builtinOperandType: error("invalid operand of type %0%1"),
  builtinArgumentsDiffer: error("arguments are of different types (%0 vs %1)"),
  builtinNeedsOneType: error("all arguments to '%0' must have the same type"),
  builtinNeedsType: error("used type %0 where %1 is required"),
  mixedEnums: error("invalid arithmetic between different enumeration types (%0 and %1)"),
  incompatibleArgument: error("passing %0 to parameter of incompatible type %1"),
  variadicMatrix: error(
    "cannot pass object of non-trivial type %0 through variadic function; call will abort at runtime",
    "non-pod-varargs",
  ),
  integerBits: error("incorrect number of bits in integer (expected 32 bits, have %0)"),
  vectorBits: error(
    "incorrect number of bits in vector operand (expected a multiple of 64 bits, have %0)",
  ),
  selectedTypesDiffer: error(
    "second and third arguments to '%0' must be of scalar or vector type with matching scalar element type: %1 vs %2",
  ),
  laneCountsDiffer: error("vector operands do not have the same number of elements (%0 and %1)"),
  coordinateCount: error(
    "builtin '%0' resource coordinate dimension mismatch: expected %1, found %2",
  ),
  resourceClassMismatch: error("invalid __hlsl_resource_t type attributes"),
  counterStep: error("argument 1 must be constant integer 1 or -1"),
  notVector: error("argument to __builtin_vectorelements must be of vector type"),
};
