// What a row of the op table holds, and how its versioned columns are read.

import type { Stage, Version } from "../../ir/target/triple.ts";

/** A scalar type, as the suffix of an op's function spells it. */
export type Scalar = "f16" | "f32" | "f64" | "i1" | "i8" | "i16" | "i32" | "i64";

/** A type in an op's signature. `T` is the overload, of which `ResRet` and `CBufRet` are made. */
export type OpType =
  | Scalar
  | "void"
  | "T"
  | "ResRet"
  | "CBufRet"
  | "Handle"
  | "ResBind"
  | "ResourceProperties"
  | "Dimensions"
  | "splitdouble"
  | "twoi32"
  | "fouri32"
  | "i32c";

/** A column's value from each DXIL version on, oldest first. */
export type ByVersion<Entry> = Readonly<Partial<Record<`1.${number}`, Entry>>>;

/** Where an op may be used. No triple names `node` yet. */
export type OpStages = "all" | readonly (Stage | "node")[];

/** One operand of an op: an argument of the intrinsic, or a constant of the parameter's type. */
export type Operand = { readonly arg: number } | number;

/** An intrinsic that becomes one call of an op. */
export interface Mapping {
  readonly intrinsic: string;
  /** By default the intrinsic's arguments, in order. */
  readonly operands?: readonly Operand[];
}

/** A DXIL operation as LLVM has it. */
export interface Op {
  readonly opcode: number;
  /** LLVM's, which its messages show. */
  readonly name: string;
  /** Ops of one class share the function `dx.op.CLASS`, and differ in its first operand. */
  readonly class: string;
  readonly result: OpType;
  /** Without the opcode. */
  readonly params: readonly OpType[];
  /** What `T` may be. Absent when the signature has no `T`. */
  readonly overloads?: ByVersion<readonly Scalar[]>;
  readonly stages: ByVersion<OpStages>;
  /** The `memory` attribute of its calls. Where it has none, they may read and write. */
  readonly memory: ByVersion<"none" | "read">;
  /** A bare name passes its arguments on. Ops without any are built by code in op lowering. */
  readonly from?: readonly (string | Mapping)[];
  /** What was different when LLVM first had the op. */
  readonly early?: Partial<Op>;
}

/** The newest entry that is not above the version. */
export function entryAt<Entry>(column: ByVersion<Entry>, { minor }: Version): Entry | undefined {
  let found: Entry | undefined;
  for (const [from, entry] of Object.entries(column)) {
    if (Number(from.slice("1.".length)) <= minor) found = entry;
  }
  return found;
}

export function mappingsOf({ from = [] }: Op): Mapping[] {
  return from.map((entry) => typeof entry === "string" ? { intrinsic: entry } : entry);
}

export function earlyForm(op: Op): Op {
  return { ...op, ...op.early };
}
