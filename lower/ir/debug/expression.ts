// `!DIExpression`: a program for a debugger's stack machine, which computes a variable's value.

import type { Context } from "../context.ts";
import { DebugNode, uniqued } from "../metadata.ts";
import { debugCodes } from "./codes.ts";

/** One step, such as `DW_OP_plus_uconst` with the argument 4. */
export interface DebugOperation {
  readonly name: string;
  readonly args: readonly bigint[];
}

const TWO_ARGUMENTS = /^DW_OP_(bregx|LLVM_(convert|fragment|extract_bits_.ext))$/;
const ONE_ARGUMENT =
  /^DW_OP_(const[su]|deref_size|plus_uconst|regx|breg\d+|LLVM_(tag_offset|entry_value|arg))$/;

export class DebugExpression extends DebugNode {
  /** Undefined when the elements hold an unknown operation, or end in the middle of one. */
  readonly operations: readonly DebugOperation[] | undefined;

  /** @param elements The code of each operation, followed by its arguments. */
  constructor(context: Context, readonly elements: readonly bigint[], distinct = false) {
    super(context, "DIExpression", [], [], new Map(), distinct);
    this.operations = operationsIn(elements);
  }

  override get key(): string {
    return `${this.kind} ${this.elements}`;
  }
}

export function debugOperation(name: string, ...args: (number | bigint)[]): DebugOperation {
  return { name, args: args.map(BigInt) };
}

export function debugExpression(
  context: Context,
  operations: readonly DebugOperation[],
): DebugExpression {
  const { codes } = debugCodes("operation");
  const elements = operations.flatMap(({ name, args }) => [BigInt(codes.get(name)!), ...args]);
  return uniqued(new DebugExpression(context, elements)) as DebugExpression;
}

function operationsIn(elements: readonly bigint[]): DebugOperation[] | undefined {
  const operations: DebugOperation[] = [];
  for (let at = 0; at < elements.length;) {
    const name = debugCodes("operation").names.get(Number(elements[at++]));
    if (!name) return undefined;
    const count = TWO_ARGUMENTS.test(name) ? 2 : ONE_ARGUMENT.test(name) ? 1 : 0;
    if (at + count > elements.length) return undefined;
    operations.push({ name, args: elements.slice(at, at += count) });
  }
  return operations;
}
