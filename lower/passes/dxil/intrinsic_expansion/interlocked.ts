// In `llc`, resource access has taken the interlocked calls on resources by now. Those that are
// left work on group-shared memory, where DXIL has the plain instruction.

import { INTERLOCKED_OPERATIONS } from "../../../dxil/interlocked.ts";
import { AtomicRmw, RELAXED } from "../../../ir/instructions.ts";
import type { AtomicOperation } from "../../../ir/opcodes.ts";
import type { Expansion, Expansions } from "./expansion.ts";

export const INTERLOCKED: Expansions = Object.fromEntries(
  [...INTERLOCKED_OPERATIONS].map(([intrinsic, operation]) => [intrinsic, atomic(operation)]),
);

function atomic(operation: AtomicOperation): Expansion {
  return (build, { type, args: [pointer, value] }) => {
    if (type !== build.context.i32 && type !== build.context.i64) return undefined;
    const align = build.module.layout.storeSize(type);
    return build.insert(new AtomicRmw(operation, pointer, value, RELAXED, align));
  };
}
