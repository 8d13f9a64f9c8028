// Shows that LLVM cannot simplify an instruction, without knowing LLVM's rules. They only ever put a
// constant, or a value that the instruction is computed from, in its place. So it is enough to find
// inputs for which it gives two results, and for each of those values one for which they differ.

import { addressOf, offsetOf, placeOf } from "../../../analysis/address.ts";
import { predecessors } from "../../../analysis/cfg.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import {
  Constant,
  ConstantFloat,
  constantFloat,
  ConstantInt,
  constantInt,
  elementOf,
  isZero,
  Undef,
} from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import { Argument, GlobalVariable, type IrFunction } from "../../../ir/globals.ts";
import {
  Call,
  type GetElementPtr,
  type Instruction,
  isInstruction,
  type Load,
} from "../../../ir/instructions.ts";
import { isScalable, scalarOf } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { evaluate, isDefinite } from "./evaluate.ts";

const RUNS = [...Array(48).keys()];
const INPUTS = [0, 1, 2, 3, 5, 8, 12, -1, -2, -7, 100, 1000, -1000, 0x12345678];

/** Further than any of LLVM's rules looks. */
const MAX_DEPTH = 12;
const MAX_SOURCES = 256;

/** A value in each run. Undefined where that is not known. */
type Results = readonly (Constant | undefined)[];

export class Samples {
  readonly #results = new Map<Value, Results>();
  /** With the function's own integers, which its comparisons turn on. */
  readonly #inputs: number[];
  #seed = 1;

  constructor(fn: IrFunction) {
    const compared = fn.instructions().flatMap((at) => at.opcode === "icmp" ? at.operands : []);
    const own = compared.flatMap((value) =>
      value instanceof ConstantInt ? Number(value.signed) : []
    );
    this.#inputs = [...new Set([...INPUTS, ...own])];
  }

  /** Must be asked of each instruction after its operands. */
  maySimplify(at: Instruction): boolean {
    if (at.type.kind === "void" || /^(alloca|phi|call)$/.test(at.opcode)) return false;
    if (at.opcode === "load") return mayBeConstant(at);
    if (at.opcode === "getelementptr") return mayStayInPlace(at);
    if (at.opcode === "extractvalue") return !isInput(at.operand(0));
    if (
      at.flags & Flag.reassoc &&
      at.operands.some((value) => isInstruction(value) && !isInput(value))
    ) return true;
    const operands = at.operands.map((value) => this.#resultsOf(value));
    const results = RUNS.map((run) => {
      const values = operands.map((each) => each[run]);
      return values.every(isDefinite) ? evaluate(at, values) : undefined;
    });
    this.#results.set(at, results);
    const runs = this.#runsReaching(at.parent!).filter((run) => results[run]);
    const sources = sourcesOf(at);
    if (!sources || new Set(runs.map((run) => results[run])).size < 2) return true;
    return sources.filter(({ type }) => type === at.type).map((source) => this.#resultsOf(source))
      .some((other) => runs.every((run) => !other[run] || other[run] === results[run]));
  }

  /** LLVM reasons from the one branch that leads to a block. */
  #runsReaching(block: BasicBlock): number[] {
    const [from, other] = predecessors(block);
    const branch = other ? undefined : from?.terminator;
    if (branch?.opcode !== "br" || !branch.condition) return RUNS;
    const results = this.#resultsOf(branch.condition);
    return RUNS.filter((run) =>
      results[run] && isZero(results[run]) === (branch.targets[1] === block)
    );
  }

  #resultsOf(value: Value): Results {
    if (!this.#results.has(value)) {
      const constant = value instanceof Constant ? laneOf(value) : undefined;
      this.#results.set(value, RUNS.map(() => isInput(value) ? this.#nextInput(value) : constant));
    }
    return this.#results.get(value)!;
  }

  #nextInput(value: Value): Constant | undefined {
    this.#seed = this.#seed * 48271 % 0x7FFFFFFF;
    const number = this.#inputs[this.#seed % this.#inputs.length];
    const type = scalarOf(value.type);
    if (type.kind === "integer") return constantInt(type, BigInt(number));
    return type.kind === "float" && type.bits <= 64 ? constantFloat(type, number) : undefined;
  }
}

/** A scalar constant, or the lane of a vector whose lanes are equal. */
function laneOf(constant: Constant): Constant | undefined {
  const lane = constant.type.kind === "vector" && !isScalable(constant.type)
    ? elementOf(constant, 0)
    : constant;
  const isNumber = lane instanceof ConstantInt || lane instanceof ConstantFloat;
  return isNumber && constant.operands.every((other) => other === lane) ? lane : undefined;
}

/** Whether LLVM knows nothing of a value but its type. */
function isInput(value: Value): boolean {
  const sets = value instanceof Argument
    ? [value.parent.attributes.params[value.index]]
    : value instanceof Call
    ? [value.attributes.result, value.calledFunction?.attributes.result]
    : undefined;
  if (!sets) return isInstruction(value) && /^(load|extractvalue)$/.test(value.opcode);
  return sets.every((set) => !set?.has("range") && !set?.has("nofpclass"));
}

/** What an instruction is computed from. Undefined if that is too much to compare. */
function sourcesOf(at: Instruction): Value[] | undefined {
  const depths = new Map<Value, number>(at.operands.map((value) => [value, 1]));
  for (const [value, depth] of depths) {
    if (depths.size > MAX_SOURCES) return undefined;
    if (!isInstruction(value) || isInput(value) || depth === MAX_DEPTH) continue;
    for (const operand of value.operands) if (!depths.has(operand)) depths.set(operand, depth + 1);
  }
  return [...depths.keys()].filter((value) => !(value instanceof Constant));
}

function mayBeConstant(load: Load): boolean {
  if (!(load.pointer instanceof Constant) && !addressOf(load.pointer)) return false;
  const { base } = placeOf(load.pointer, load.function.parent!.layout);
  return base instanceof GlobalVariable ? base.isConstant : base instanceof Constant;
}

function mayStayInPlace(at: GetElementPtr): boolean {
  const address = addressOf(at);
  const isOdd = (value: Value): boolean =>
    value instanceof Undef ||
    (value instanceof Constant && value.operandCount > 0 && !(value instanceof GlobalVariable));
  if (
    !address || at.operands.every((value) => value instanceof Constant) || at.operands.some(isOdd)
  ) return true;
  const { constant, strides } = offsetOf(address, at.function.parent!.layout);
  // A long step may wrap around to where it started.
  return strides.size === 0 && (constant === 0 || Math.abs(constant) >= 2 ** 15);
}
