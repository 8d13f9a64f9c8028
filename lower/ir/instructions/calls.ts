// Calls, with their operand bundles, and inline assembly.

import type { Bytes } from "../../../support/bytes.ts";
import { type AttributeList, NO_ATTRIBUTES } from "../attributes.ts";
import type { BasicBlock } from "../block.ts";
import { IrFunction } from "../globals.ts";
import { InstructionBase } from "./base.ts";
import type { FunctionType, Type } from "../types.ts";
import { Value } from "../value.ts";

/** A tagged list of extra operands, such as `"convergencectrl"(token %t)`. */
export interface Bundle {
  readonly tag: Bytes;
  readonly inputs: readonly Value[];
}

/** What few calls have. */
export interface CallOptions {
  readonly opcode?: "call" | "invoke" | "callbr";
  readonly bundles?: readonly Bundle[];
  /** Where an `invoke` or a `callbr` may go on, in the order of the text. */
  readonly targets?: readonly BasicBlock[];
}

const NO_BUNDLES: readonly never[] = [];

/** The operands are the arguments, the bundles' inputs, any target blocks, and last the callee. */
export class Call extends InstructionBase {
  declare readonly opcode: "call" | "invoke" | "callbr";
  attributes: AttributeList = NO_ATTRIBUTES;
  tail: "" | "tail" | "musttail" | "notail" = "";
  /** As LLVM prints it. Empty for the C convention. */
  callingConvention = "";
  readonly argumentCount: number;
  readonly #bundleShapes: readonly { tag: Bytes; count: number }[];

  constructor(
    public functionType: FunctionType,
    callee: Value,
    args: readonly Value[],
    { opcode = "call", bundles = NO_BUNDLES, targets = NO_BUNDLES }: CallOptions = {},
  ) {
    const operands = args.slice();
    for (const { inputs } of bundles) for (const input of inputs) operands.push(input);
    for (const target of targets) operands.push(target);
    operands.push(callee);
    super(opcode, functionType.result, operands);
    this.argumentCount = args.length;
    this.#bundleShapes = bundles.length > 0
      ? bundles.map(({ tag, inputs }) => ({ tag, count: inputs.length }))
      : NO_BUNDLES;
  }

  get callee(): Value {
    return this.operand(this.operandCount - 1);
  }

  /** The callee, when the call is direct and of the function's own type. */
  get calledFunction(): IrFunction | undefined {
    const { callee } = this;
    const direct = callee instanceof IrFunction && callee.valueType === this.functionType;
    return direct ? callee : undefined;
  }

  /** The called intrinsic's name without its overload suffix, such as "llvm.sin". */
  get intrinsic(): string | undefined {
    return this.calledFunction?.intrinsic;
  }

  /** A copy of the arguments. Argument `i` is operand `i`. */
  get args(): Value[] {
    const args = this.operands;
    args.length = this.argumentCount;
    return args;
  }

  get bundles(): Bundle[] {
    if (this.#bundleShapes === NO_BUNDLES) return [];
    let end = this.argumentCount;
    return this.#bundleShapes.map(({ tag, count }) => ({
      tag,
      inputs: this.slots.slice(end, end += count).map((slot) => slot.value),
    }));
  }
}

/** The calls of a function, in use-list order. */
export function callsOf(callee: IrFunction): Call[] {
  const calls: Call[] = [];
  for (let use = callee.firstUse; use; use = use.next) {
    const { user } = use;
    if (user instanceof Call && use.index === user.operandCount - 1) calls.push(user);
  }
  return calls;
}

/** The callee of `call asm`. */
export class InlineAsm extends Value {
  /** @param keywords Such as `sideeffect`, in the order of the text. */
  constructor(
    type: Type,
    readonly keywords: readonly string[],
    readonly text: Bytes,
    readonly constraints: Bytes,
  ) {
    super(type);
  }
}
