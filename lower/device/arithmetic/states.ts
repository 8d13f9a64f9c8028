// What a result's state is when an operand is poison, undefined or inexact. This is the slow path.

import { allOnes, type Registers, type Scalar, State } from "../machine/registers.ts";

/** Computes cell `d` from the cells of up to three operands. */
export type Kernel = (registers: Registers, d: number, a: number, b: number, c: number) => void;

/** The result's undefined bits, from those of the operands and from their values. */
export type UnknownBits = (masks: readonly bigint[], values: readonly bigint[]) => bigint;

interface Operation {
  readonly result: Scalar;
  readonly operands: readonly Scalar[];
  readonly kernel: Kernel;
  /** Without it, one undefined bit makes all of the result undefined. */
  readonly unknown?: UnknownBits;
}

/** For a width of float: the distance from 1 to the next, the least and the greatest value. */
export const FLOAT_RANGES: Readonly<
  Record<number, { epsilon: number; least: number; greatest: number }>
> = {
  16: { epsilon: 2 ** -10, least: 2 ** -24, greatest: 65504 },
  32: { epsilon: 2 ** -23, least: 2 ** -149, greatest: (2 - 2 ** -23) * 2 ** 127 },
  64: { epsilon: Number.EPSILON, least: Number.MIN_VALUE, greatest: Number.MAX_VALUE },
};

export function spreadState(registers: Registers, operation: Operation, thread: number): void {
  const isOnlyInexact = operation.operands.every(({ cell, kind }) =>
    registers.states[cell + thread] <= (kind === "float" ? State.inexact : State.defined)
  );
  if (isOnlyInexact) spreadError(registers, operation, thread);
  else spreadUnknown(registers, operation, thread);
}

/** Takes the bits of an inexact operand for undefined. */
export function spreadUnknown(
  registers: Registers,
  { result, operands, unknown }: Omit<Operation, "kernel">,
  thread: number,
): void {
  const cell = result.cell + thread;
  if (operands.some((operand) => registers.states[operand.cell + thread] === State.poison)) {
    return void (registers.states[cell] = State.poison);
  }
  const mask = unknown?.(
    operands.map(({ cell, bits }) => registers.unknownBits(cell + thread, bits)),
    operands.map(({ cell }) => registers.longs[cell + thread]),
  );
  registers.setUnknown(cell, (mask ?? -1n) & allOnes(result.bits));
}

/** Tries each inexact operand at the ends of its range, and sees how far the result moves. */
function spreadError(registers: Registers, operation: Operation, thread: number): void {
  const { result, operands, kernel } = operation;
  const d = result.cell + thread;
  const [a, b = a, c = a] = operands.map(({ cell }) => cell + thread);
  const isFloat = result.kind === "float";
  const [exactBits, exact] = [registers.longs[d], isFloat ? registers.float(d, result.bits) : 0];
  const distance = (): number => {
    kernel(registers, d, a, b, c);
    if (!isFloat) return registers.longs[d] === exactBits ? 0 : Infinity;
    const moved = registers.float(d, result.bits);
    return Object.is(moved, exact) ? 0 : Math.abs(moved - exact);
  };
  let error = 0;
  let isMoved = false;
  for (const { cell, bits } of operands) {
    const at = cell + thread;
    if (registers.states[at] !== State.inexact) continue;
    const saved = registers.longs[at];
    isMoved ||= registers.errors[at] > 0;
    error += Math.max(
      ...probes(registers, at, bits, operands, thread).map((probe) => {
        registers.setFloat(at, bits, probe);
        return distance();
      }),
    );
    registers.longs[at] = saved;
  }
  registers.longs[d] = exactBits;
  if (!isFloat) return registers.setUnknown(d, error === 0 ? 0n : -1n);
  const { epsilon, least } = FLOAT_RANGES[result.bits];
  const rounding = isMoved && Number.isFinite(exact) ? Math.abs(exact) * epsilon + least : 0;
  registers.setInexact(d, error + rounding);
}

/** Functions jump at zero, and comparisons where the operands meet, so those are tried too. */
function probes(
  registers: Registers,
  cell: number,
  bits: number,
  operands: readonly Scalar[],
  thread: number,
): number[] {
  const [value, error] = [registers.float(cell, bits), registers.errors[cell]];
  const others = operands.filter(({ kind }) => kind === "float")
    .map((other) => registers.float(other.cell + thread, other.bits));
  const inside = [0, -0, ...others].filter((probe) => Math.abs(probe - value) <= error);
  return [value - error, value + error, ...inside];
}
