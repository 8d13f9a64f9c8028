// Atomic and volatile accesses, and fences. The device runs one step at a time and every write is
// seen at once, so these take steps of their own only to tell a monitor.

import { Flag } from "../../ir/flags.ts";
import { type Atomicity, isMemoryAccess, type MemoryAccess } from "../../ir/instructions.ts";
import type { Ordering } from "../../ir/opcodes.ts";
import { Guarantee } from "../machine/monitor.ts";
import type { Scalar } from "../machine/registers.ts";
import type { Emitter } from "./emitter.ts";

const { indivisible, monotonic, acquire, release, sequential, systemWide } = Guarantee;

const ORDERINGS: Readonly<Record<Ordering, number>> = {
  unordered: 0,
  monotonic,
  acquire: monotonic | acquire,
  release: monotonic | release,
  acq_rel: monotonic | acquire | release,
  seq_cst: monotonic | acquire | release | sequential,
};

export function guaranteesOf({ ordering, scope }: Atomicity): number {
  return ORDERINGS[ordering] | (scope === "" ? systemWide : 0);
}

export function synchronize(emitter: Emitter, guarantees: number): void {
  const { monitor } = emitter;
  if (monitor) emitter.eachThread((thread) => monitor.synchronize(thread, guarantees));
}

/** Makes the accesses that `emit` adds atomic. */
export function atomically<Result>(emitter: Emitter, emit: () => Result): Result {
  const { monitor, instruction, semantics } = emitter;
  if (!monitor) return emit();
  // In DirectX an atomic orders nothing else, whatever ordering it is written with.
  const given = !semantics.isDxil && isMemoryAccess(instruction) && instruction.atomicity;
  const guarantees = indivisible | (given ? guaranteesOf(given) : 0);
  emitter.step(() => monitor.atomicity = guarantees);
  const result = emit();
  emitter.step(() => monitor.atomicity = 0);
  return result;
}

/** @param operands The scalars of the address, and then of what is written. */
export function noteIfVolatile(
  emitter: Emitter,
  { opcode, flags }: MemoryAccess,
  bytes: number,
  operands: readonly Scalar[],
): void {
  const { monitor } = emitter;
  if (!monitor || !(flags & Flag.volatile)) return;
  const what = `${opcode} of ${bytes} bytes`;
  emitter.eachThread((thread) => monitor.volatileAccess(what, operands, thread));
}
