// Every core op as DXIL itself defines it, whether or not LLVM can emit it. The validator checks
// calls against this table, and whoever calls an op directly declares it from here.

import type { Bytes } from "../../../support/bytes.ts";
import { typeSuffix } from "../../ir/intrinsics/types.ts";
import type { Type } from "../../ir/types.ts";
import type { Scalar } from "./op.ts";
import { ROWS, type Traits } from "./spec_rows.ts";
import { SIGNATURES, type SpecType } from "./spec_signatures.ts";

/** DXIL's name of an op, such as "FAbs". LLVM's table spells some of them differently. */
export type SpecName = typeof ROWS[number][1];

export interface SpecParam {
  readonly name: string;
  readonly type: SpecType;
  readonly constant: boolean;
}

/** What `T` may be. An op with none of these has no `T`, and its function's name no suffix. */
export interface Overloads {
  readonly scalars: readonly Scalar[];
  /** The lanes of the vectors that shader model 6.9 adds. */
  readonly lanes: readonly Scalar[];
  /** Whether it is a type of the shader's own, such as a payload or a resource. */
  readonly userDefined: boolean;
}

export interface SpecOp extends Traits {
  readonly opcode: number;
  readonly name: SpecName;
  /** Ops of one class share the function `dx.op.CLASS`, and differ in its first operand. */
  readonly class: string;
  readonly result: SpecType;
  /** Without the opcode. */
  readonly params: readonly SpecParam[];
  /** Undefined when the op has no `T`. */
  readonly overloads: Overloads | undefined;
  /** The N of the first shader model 6.N that has it. */
  readonly shaderModelMinor: number;
}

/** A row spells its overloads with these letters. Those after `<` are lanes; `u` is a user's type. */
const SCALAR_LETTERS: Readonly<Record<string, Scalar>> = {
  h: "f16",
  f: "f32",
  d: "f64",
  1: "i1",
  8: "i8",
  w: "i16",
  i: "i32",
  l: "i64",
};

function readOverloads(letters: string): Overloads | undefined {
  if (letters === "") return undefined;
  const [scalars, lanes = []] = letters.split("<")
    .map((part) => [...part].flatMap((letter) => SCALAR_LETTERS[letter] ?? []));
  return { scalars, lanes, userDefined: letters === "u" };
}

function readParam(word: string): SpecParam {
  const [name, type] = word.split(/[:!]/);
  return { name, type: type as SpecType, constant: word.endsWith("!") };
}

/** In opcode order, without the opcodes that are reserved. */
export const SPEC_OPS: readonly SpecOp[] = ROWS.map(
  ([opcode, name, signature, overloads, shaderModelMinor, ...traits]) => {
    const [result, ...params] = SIGNATURES[signature];
    return {
      opcode,
      name,
      // The one class with two signatures. The overload suffix tells its functions apart.
      class: signature === "wavePrefixBitCount" ? "wavePrefixOp" : signature,
      result,
      params: params.map(readParam),
      overloads: readOverloads(overloads),
      shaderModelMinor,
      ...Object.assign({}, ...traits) as Traits,
    };
  },
);

const BY_OPCODE = new Map(SPEC_OPS.map((op) => [op.opcode, op]));
const BY_NAME = new Map(SPEC_OPS.map((op) => [op.name, op]));

/** Undefined for an opcode that is reserved or out of range. */
export function specOpAt(opcode: number): SpecOp | undefined {
  return BY_OPCODE.get(opcode);
}

export function specOp(name: SpecName): SpecOp {
  return BY_NAME.get(name)!;
}

/** The function through which the op is called, such as `dx.op.unary.f32`. */
export function opFunctionName(op: SpecOp, overload: Type | undefined): Bytes {
  if (!op.overloads || !overload) return `dx.op.${op.class}`;
  const suffix = overload.kind === "struct" ? overload.name : typeSuffix(overload);
  return `dx.op.${op.class}.${suffix}`;
}
