import type { OpName } from "./table.ts";

/** Masks of `llvm.is.fpclass`. */
export const FloatClass = {
  nan: 0x003,
  negativeZero: 0x020,
  normal: 0x108,
  finite: 0x1F8,
  infinite: 0x204,
} as const;

/** The masks that one op can test for. */
export const OP_OF_FLOAT_CLASSES: ReadonlyMap<number, OpName> = new Map([
  [FloatClass.nan, "IsNaN"],
  [FloatClass.infinite, "IsInf"],
  [FloatClass.finite, "IsFinite"],
  [FloatClass.normal, "IsNormal"],
]);
