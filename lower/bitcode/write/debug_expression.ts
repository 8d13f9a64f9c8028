// LLVM 3.7's expressions can only add an offset, dereference, and name a piece of a variable.

import { DebugExpression } from "../../ir/debug/expression.ts";
import type { Metadata } from "../../ir/metadata.ts";
import { OldOperation } from "../debug_records.ts";

/** What is left of an expression. Unless it is exact, only its piece is, and the value is lost. */
export interface OldExpression {
  readonly elements: readonly bigint[];
  readonly isExact: boolean;
}

export function isEmptyExpression(expression: Metadata): boolean {
  return !(expression instanceof DebugExpression) || expression.elements.length === 0;
}

export function oldExpression(expression: Metadata): OldExpression {
  const operations = expression instanceof DebugExpression ? expression.operations : [];
  if (!operations) return { elements: [], isExact: false };
  const last = operations.at(-1);
  const piece = last?.name === "DW_OP_LLVM_fragment" ? [OldOperation.bitPiece, ...last.args] : [];
  const steps: bigint[] = [];
  for (const { name, args } of piece.length > 0 ? operations.slice(0, -1) : operations) {
    if (name === "DW_OP_deref") steps.push(OldOperation.deref);
    else if (name === "DW_OP_plus_uconst") steps.push(OldOperation.plus, args[0]);
    else return { elements: piece, isExact: false };
  }
  return { elements: steps.concat(piece), isExact: true };
}
