// What a user's pass sees of the IR. It is a narrow view and not the classes themselves, because
// whatever is exported must keep working in every later release.

/**
 * A type. Equal types are the same object.
 *
 * @example
 * ```ts
 * import type { IrType } from "@lowlit/lowlit";
 *
 * const isVector = (type: IrType) => type.text.startsWith("<");
 * ```
 */
export interface IrType {
  /** The type as IR text, such as `<4 x float>`. */
  readonly text: string;
}

/**
 * An operand: an instruction, an argument, a block, a global or a constant.
 *
 * @example
 * ```ts
 * import type { IrValue } from "@lowlit/lowlit";
 *
 * const isUnused = (value: IrValue) => value.users().length === 0;
 * ```
 */
export interface IrValue {
  /** Its name without the `%` or `@`. Empty when it has none. */
  readonly name: string;
  /** Its type. */
  readonly type: IrType;
  /** For a scalar constant: an integer as a signed bigint, or a float as a number. */
  readonly constant: bigint | number | undefined;
  /** The value itself, if it is an instruction. */
  readonly instruction: IrInstruction | undefined;
  /** The instructions that use it, the most recent use first. None for a plain constant. */
  users(): IrInstruction[];
}

/**
 * An instruction.
 *
 * @example
 * ```ts
 * import type { IrInstruction } from "@lowlit/lowlit";
 *
 * function dropAdditionOfZero(at: IrInstruction) {
 *   if (at.opcode === "add" && at.operands[1].constant === 0n) at.replaceWith(at.operands[0]);
 * }
 * ```
 */
export interface IrInstruction extends IrValue {
  /** Its keyword, such as "fadd" or "call". */
  readonly opcode: string;
  /** Its operands. A call's are its arguments. */
  readonly operands: IrValue[];
  /** For a direct call, the function's full name. */
  readonly callee: string | undefined;
  /** Changes one operand. */
  setOperand(index: number, value: IrValue): void;
  /** A builder that inserts just before this instruction. */
  before(): IrBuilder;
  /** Makes its users use `value`, and deletes it. */
  replaceWith(value: IrValue): void;
  /** Deletes it. Nothing may use it. */
  erase(): void;
}

/**
 * Inserts instructions at one place. An operation on constants folds to a constant.
 *
 * @example
 * ```ts
 * import type { IrBuilder, IrValue } from "@lowlit/lowlit";
 *
 * function doubled(build: IrBuilder, value: IrValue) {
 *   return build.binary("shl", value, build.constant(value.type, 1));
 * }
 * ```
 */
export interface IrBuilder {
  /** An integer type such as "i32", or "half", "float", "double", "ptr" or "void". */
  type(text: string): IrType;
  /** An integer or float constant. For a vector type, that value in every lane. */
  constant(type: IrType, value: bigint | number): IrValue;
  /** A two-operand operation, such as "add" or "fmul". */
  binary(opcode: string, left: IrValue, right: IrValue, name?: string): IrValue;
  /** A conversion, such as "zext". */
  cast(opcode: string, value: IrValue, to: IrType, name?: string): IrValue;
  /** An `icmp` or `fcmp` with a predicate such as "slt". */
  compare(predicate: string, left: IrValue, right: IrValue, name?: string): IrValue;
  /** A `select`. */
  select(condition: IrValue, ifTrue: IrValue, ifFalse: IrValue, name?: string): IrValue;
  /** A call, declaring the callee if need be. An intrinsic's name needs no overload suffix. */
  call(callee: string, result: IrType, args: IrValue[], name?: string): IrValue;
}

/**
 * A function with a body.
 *
 * @example
 * ```ts
 * import type { IrFunction } from "@lowlit/lowlit";
 *
 * const calls = (fn: IrFunction) => fn.instructions().filter(({ opcode }) => opcode === "call");
 * ```
 */
export interface IrFunction {
  /** Its name without the `@`. */
  readonly name: string;
  /** Its arguments. */
  readonly args: IrValue[];
  /** A copy of its instructions, in the order of the text. */
  instructions(): IrInstruction[];
}

/**
 * A pass of your own. What it leaves is verified.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { type CustomPass, parseIr, runPasses } from "@lowlit/lowlit";
 *
 * const noDivision: CustomPass = {
 *   name: "no-division",
 *   run(fn, fail) {
 *     for (const at of fn.instructions()) if (at.opcode === "udiv") fail(at, "too slow");
 *   },
 * };
 * const module = parseIr("define i32 @f(i32 %x) { %y = udiv i32 %x, 3  ret i32 %y }");
 * assert.throws(() => runPasses(module, "no-division", [noDivision]), /too slow/);
 * ```
 */
export interface CustomPass {
  /** Its name in `-passes=`, and its flag. */
  readonly name: string;
  /** Called for each function with a body. `fail` reports an error at an instruction. */
  run(fn: IrFunction, fail: (at: IrInstruction, message: string) => void): void;
}
