import type { AtomicOperation } from "../ir/opcodes.ts";

/** The `atomicrmw` operation that each interlocked intrinsic stands for. */
export const INTERLOCKED_OPERATIONS: ReadonlyMap<string, AtomicOperation> = new Map([
  ["llvm.dx.interlocked.add", "add"],
  ["llvm.dx.interlocked.and", "and"],
  ["llvm.dx.interlocked.exchange", "xchg"],
  ["llvm.dx.interlocked.max", "max"],
  ["llvm.dx.interlocked.min", "min"],
  ["llvm.dx.interlocked.or", "or"],
  ["llvm.dx.interlocked.umax", "umax"],
  ["llvm.dx.interlocked.umin", "umin"],
  ["llvm.dx.interlocked.xor", "xor"],
]);
