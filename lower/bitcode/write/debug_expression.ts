// LLVM 3.7's expressions can only add an offset, dereference, and name a piece of a variable.

import { DebugNode, type Metadata } from "../../ir/metadata.ts";

const Operation = { deref: 0x06n, plus: 0x22n, bitPiece: 0x9Dn } as const;

/** What is left of an expression. Unless it is exact, only its piece is, and the value is lost. */
export interface OldExpression {
  readonly elements: readonly bigint[];
  readonly isExact: boolean;
}

export function isEmptyExpression(expression: Metadata): boolean {
  return wordsOf(expression).length === 0;
}

export function oldExpression(expression: Metadata): OldExpression {
  const words = wordsOf(expression);
  const piece = words.at(-3) === "DW_OP_LLVM_fragment"
    ? [Operation.bitPiece, ...words.splice(-3).slice(1).map(BigInt)]
    : [];
  const steps: bigint[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === "DW_OP_deref") steps.push(Operation.deref);
    else if (words[at] === "DW_OP_plus_uconst") steps.push(Operation.plus, BigInt(words[++at]));
    else return { elements: piece, isExact: false };
  }
  return { elements: steps.concat(piece), isExact: true };
}

function wordsOf(expression: Metadata): string[] {
  const text = expression instanceof DebugNode ? expression.scalars.get("elements") : undefined;
  return text ? text.split(", ") : [];
}
