import type { BasicBlock } from "../../ir/block.ts";
import { type ConstantInt, constantInt } from "../../ir/constants.ts";
import type { Instruction, Switch } from "../../ir/instructions.ts";
import { integerMetadata, MetadataNode, metadataString, metadataTuple } from "../../ir/metadata.ts";
import { evaluateInteger } from "../typed/constants.ts";
import type { BranchHint, Expr, Stmt } from "../typed/tree.ts";
import type { Emitter } from "./emitter.ts";
import { branchOn } from "./expressions/branches.ts";
import { discard } from "./expressions/expressions.ts";
import { emitVariable } from "./variables.ts";

/** Where the jumps inside a statement go. */
export interface Targets {
  readonly emitReturn: (value: Expr | undefined) => void;
  readonly break?: BasicBlock;
  readonly continue?: BasicBlock;
  readonly switch?: Switch;
}

function hasLabel(statement: Stmt | undefined): boolean {
  if (statement?.kind === "block") return statement.body.some(hasLabel);
  return statement?.kind === "if"
    ? hasLabel(statement.then) || hasLabel(statement.otherwise)
    : statement?.kind === "case";
}

export function emitStatement(emitter: Emitter, statement: Stmt, targets: Targets): void {
  if (!emitter.isReachable && statement.kind !== "block" && statement.kind !== "case") {
    if (!hasLabel(statement)) return;
    emitter.enter(emitter.block(""));
  }
  switch (statement.kind) {
    case "block":
      return statement.body.forEach((inner) => emitStatement(emitter, inner, targets));
    case "expression":
      return discard(emitter, statement.expression);
    case "variable":
      return emitVariable(emitter, statement.variable);
    case "if":
      return emitIf(emitter, statement, targets);
    case "loop":
      return emitLoop(emitter, statement, targets);
    case "switch":
      return emitSwitch(emitter, statement, targets);
    case "case":
      return emitLabel(emitter, statement.value, targets.switch!);
    case "break":
    case "continue":
      return void emitter.jump(targets[statement.kind]!);
    case "return":
      return targets.emitReturn(statement.value);
  }
}

/** Goes on in a block if anything leads there. */
function enterIfUsed(emitter: Emitter, block: BasicBlock): void {
  if (emitter.isReachable || block.isUsed) emitter.enter(block);
}

function setHint(
  { unit: { context } }: Emitter,
  branch: Instruction,
  hint: BranchHint | undefined,
): void {
  const name = "hlsl.controlflow.hint";
  if (hint) {
    branch.setAttachment(
      name,
      metadataTuple(context, [
        metadataString(context, name),
        integerMetadata(context.i32, hint === "branch" ? 1 : 2),
      ]),
    );
  }
}

function emitIf(emitter: Emitter, statement: Stmt & { kind: "if" }, targets: Targets): void {
  const { test, then, otherwise, hint } = statement;
  const known = evaluateInteger(test);
  if (known !== undefined && !hasLabel(statement)) {
    const taken = known ? then : otherwise;
    return taken && emitStatement(emitter, taken, targets);
  }
  const [first, second, end] = ["then", "else", "end"].map((part) => emitter.block(`if.${part}`));
  setHint(emitter, branchOn(emitter, test, first, otherwise ? second : end), hint);
  emitter.enter(first);
  emitStatement(emitter, then, targets);
  if (otherwise) {
    emitter.jump(end);
    emitter.enter(second);
    emitStatement(emitter, otherwise, targets);
  }
  enterIfUsed(emitter, end);
}

function emitLoop(emitter: Emitter, loop: Stmt & { kind: "loop" }, targets: Targets): void {
  const { keyword, test, testVariable, step } = loop;
  const [condition, body, increment, end] = ["cond", "body", "inc", "end"].map((part) =>
    emitter.block(`${keyword}.${part}`)
  );
  const header = keyword === "do" ? body : condition;
  const entry = emitter.jump(header);
  emitter.enter(header);
  const emitTest = (): void => {
    if (testVariable) emitStatement(emitter, testVariable, targets);
    const value = test && !evaluateInteger(test) ? emitter.value(test) : undefined;
    if (value) emitter.build.branchIf(value, body, end);
    else emitter.jump(body);
  };
  emitter.inLoop(() => {
    if (keyword !== "do" && test) {
      emitTest();
      emitter.enter(body);
    }
    emitStatement(emitter, loop.body, {
      ...targets,
      break: end,
      continue: step ? increment : condition,
    });
    // `do … while (false)` has no way back.
    if (keyword === "do" && evaluateInteger(test!) === 0n) return condition.replaceAllUsesWith(end);
    if (keyword === "do" || step) enterIfUsed(emitter, step ? increment : condition);
    if (emitter.isReachable && step) discard(emitter, step);
    if (emitter.isReachable && keyword === "do") emitTest();
    emitter.jump(header);
  });
  const properties = loopProperties(emitter, loop);
  for (const branch of header.users() as Instruction[]) {
    if (branch !== entry) branch.setAttachment("llvm.loop", properties);
  }
  enterIfUsed(emitter, end);
}

function loopProperties(
  { unit: { context } }: Emitter,
  { unroll }: Stmt & { kind: "loop" },
): MetadataNode {
  const property = (name: string, ...values: number[]): MetadataNode =>
    metadataTuple(context, [
      metadataString(context, `llvm.loop.${name}`),
      ...values.map((value) => integerMetadata(context.i32, value)),
    ]);
  const node = new MetadataNode(context, [], true);
  node.operands.push(node, property("mustprogress"));
  if (unroll) {
    node.operands.push(
      typeof unroll === "number"
        ? property("unroll.count", unroll)
        : property(unroll === "never" ? "unroll.disable" : "unroll.enable"),
    );
  }
  return node;
}

function emitSwitch(
  emitter: Emitter,
  { value, body, hint }: Stmt & { kind: "switch" },
  targets: Targets,
): void {
  const end = emitter.block("sw.epilog");
  const selector = emitter.value(value);
  const instruction = emitter.build.switch(selector, end);
  setHint(emitter, instruction, hint);
  emitStatement(emitter, body, { ...targets, break: end, switch: instruction });
  enterIfUsed(emitter, end);
}

function emitLabel(emitter: Emitter, value: bigint | undefined, instruction: Switch): void {
  const { build } = emitter;
  // Cases in a row share a block. The switch's last operand is that of the case before.
  const isShared = value !== undefined && !build.block.instructions.first &&
    build.block === instruction.operand(instruction.operandCount - 1) &&
    build.block !== instruction.otherwise;
  if (!isShared) emitter.enter(emitter.block(value === undefined ? "sw.default" : "sw.bb"));
  if (value === undefined) return instruction.setOperand(1, build.block);
  instruction.addCase(constantInt(instruction.value.type, value) as ConstantInt, build.block);
}
