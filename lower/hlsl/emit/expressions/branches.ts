// Expressions that branch.

import type { BasicBlock } from "../../../ir/block.ts";
import type { Branch } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import { evaluateInteger } from "../../typed/constants.ts";
import type { Expr } from "../../typed/tree.ts";
import type { Emitter } from "../emitter.ts";

/** Branches on a condition, without making a value of `&&`, `||` or `!`. Gives the last branch. */
export function branchOn(
  emitter: Emitter,
  test: Expr,
  ifTrue: BasicBlock,
  ifFalse: BasicBlock,
): Branch {
  if (test.kind === "unary" && test.operator === "!") {
    return branchOn(emitter, test.operand, ifFalse, ifTrue);
  }
  if (test.kind !== "logical") {
    const value = emitter.value(test);
    return emitter.build.branchIf(value, ifTrue, ifFalse);
  }
  const isAnd = test.operator === "&&";
  const second = emitter.block(isAnd ? "land.lhs.true" : "lor.lhs.false");
  branchOn(emitter, test.left, isAnd ? second : ifTrue, isAnd ? ifFalse : second);
  emitter.enter(second);
  return branchOn(emitter, test.right, ifTrue, ifFalse);
}

export function logical(
  emitter: Emitter,
  { operator, left, right }: Expr & { kind: "logical" },
): Value {
  const isAnd = operator === "&&";
  const [second, end] = ["rhs", "end"].map((part) =>
    emitter.block(`${isAnd ? "land" : "lor"}.${part}`)
  );
  branchOn(emitter, left, isAnd ? second : end, isAnd ? end : second);
  const decided = end.users().map((branch) => (branch as Branch).parent!);
  emitter.enter(second);
  const value = emitter.value(right);
  const last = emitter.build.block;
  emitter.enter(end);
  const phi = emitter.build.phi(value.type);
  for (const block of decided) phi.addIncoming(emitter.build.i1(!isAnd), block);
  phi.addIncoming(value, last);
  return phi;
}

/** `?:`. `emitArm` gives an arm's value, or undefined where the result is not in a register. */
export function conditional(
  emitter: Emitter,
  { test, ifTrue, ifFalse }: Expr & { kind: "conditional" },
  emitArm: (arm: Expr) => Value | undefined,
): Value | undefined {
  const known = evaluateInteger(test);
  if (known !== undefined) return emitArm(known ? ifTrue : ifFalse);
  if (test.type.kind !== "scalar" || (ifTrue.kind === "literal" && ifFalse.kind === "literal")) {
    const [condition, a, b] = [test, ifTrue, ifFalse].map((operand) => emitter.value(operand));
    return emitter.fast(emitter.build.select(condition, a, b, "cond"));
  }
  const [first, second, end] = ["true", "false", "end"].map((part) =>
    emitter.block(`cond.${part}`)
  );
  branchOn(emitter, test, first, second);
  const arms = [ifTrue, ifFalse].map((arm, index) => {
    emitter.enter(index ? second : first);
    const value = emitArm(arm);
    return { value, block: emitter.jump(end)!.parent! };
  });
  emitter.enter(end);
  if (!arms[0].value) return undefined;
  const phi = emitter.fast(emitter.build.phi(arms[0].value.type, "cond"));
  for (const { value, block } of arms) phi.addIncoming(value!, block);
  return phi;
}
