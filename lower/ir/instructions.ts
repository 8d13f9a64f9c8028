// The union of all instructions, and the one module through which other folders import their
// classes. Constructors work out the result type and trust their operands; the parser and the
// verifier do the checking.

import { InstructionBase } from "./instructions/base.ts";
import type { Call } from "./instructions/calls.ts";
import type {
  Branch,
  Phi,
  RareInstruction,
  Return,
  Switch,
  Unreachable,
} from "./instructions/control.ts";
import type {
  ExtractElement,
  ExtractValue,
  InsertElement,
  InsertValue,
  ShuffleVector,
} from "./instructions/members.ts";
import type {
  Alloca,
  AtomicRmw,
  CompareExchange,
  Fence,
  GetElementPtr,
  Load,
  Store,
} from "./instructions/memory.ts";
import type { Binary, Cast, Compare, Select, Unary } from "./instructions/operations.ts";

export * from "./instructions/calls.ts";
export * from "./instructions/control.ts";
export * from "./instructions/members.ts";
export * from "./instructions/memory.ts";
export * from "./instructions/operations.ts";

/** Any instruction. A `switch` on `opcode` narrows it, and is checked for completeness. */
export type Instruction =
  | Unary
  | Binary
  | Cast
  | Compare
  | Select
  | Alloca
  | Load
  | Store
  | AtomicRmw
  | CompareExchange
  | Fence
  | GetElementPtr
  | ExtractElement
  | InsertElement
  | ShuffleVector
  | ExtractValue
  | InsertValue
  | Phi
  | Branch
  | Switch
  | Return
  | Unreachable
  | Call
  | RareInstruction;

export function isInstruction(value: unknown): value is Instruction {
  return value instanceof InstructionBase;
}
