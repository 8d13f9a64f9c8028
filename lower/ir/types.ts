// Types are interned by their context, so `===` compares them. They are plain records with a
// `kind`, so a `switch` narrows them.

import type { Bytes } from "../../support/bytes.ts";
import type { FloatFormat } from "./arithmetic/floats.ts";
import type { Context } from "./context.ts";

/** What every type has. */
export interface TypeBase {
  /** The context that interned the type. */
  readonly context: Context;
  /** Unique in the context, for building keys. */
  readonly id: number;
}

/** A type with no size and no parts. */
export interface SimpleType extends TypeBase {
  readonly kind: "void" | "label" | "metadata" | "token" | "x86_amx";
}

/** `iN`. */
export interface IntegerType extends TypeBase {
  readonly kind: "integer";
  readonly bits: number;
  /** Set for `bN`, raw memory, which is a type of its own but is otherwise treated as `iN`. */
  readonly isByte?: true;
}

/** Any floating-point type. */
export interface FloatType extends TypeBase {
  readonly kind: "float";
  readonly format: FloatFormat;
  readonly bits: number;
}

/** `ptr addrspace(N)`. */
export interface PointerType extends TypeBase {
  readonly kind: "pointer";
  readonly addressSpace: number;
}

/** `<N x T>` or `<vscale x N x T>`. */
export interface VectorType extends TypeBase {
  readonly kind: "vector";
  readonly element: Type;
  readonly length: number;
  readonly scalable: boolean;
}

/** `[N x T]`. */
export interface ArrayType extends TypeBase {
  readonly kind: "array";
  readonly element: Type;
  readonly length: number;
}

/** A literal struct, or an identified one, whose body may be set after it is first used. */
export interface StructType extends TypeBase {
  readonly kind: "struct";
  /** Undefined for a literal struct, and empty for a numbered one such as `%0`. */
  readonly name: Bytes | undefined;
  fields: readonly Type[];
  packed: boolean;
  opaque: boolean;
}

/** `R (P, …)`. */
export interface FunctionType extends TypeBase {
  readonly kind: "function";
  readonly result: Type;
  readonly params: readonly Type[];
  readonly variadic: boolean;
}

/** `target("name", types…, integers…)`. */
export interface TargetType extends TypeBase {
  readonly kind: "target";
  readonly name: Bytes;
  readonly types: readonly Type[];
  readonly integers: readonly number[];
}

/** Any type. */
export type Type =
  | SimpleType
  | IntegerType
  | FloatType
  | PointerType
  | VectorType
  | ArrayType
  | StructType
  | FunctionType
  | TargetType;

/** A vector's element type, or else the type itself. */
export function scalarOf(type: Type): Type {
  return type.kind === "vector" ? type.element : type;
}

/** What an array of any depth is an array of, or else the type itself. */
export function innermost(type: Type): Type {
  while (type.kind === "array") type = type.element;
  return type;
}

/** Whether a type is a vector whose length only the running program knows. */
export function isScalable(type: Type): boolean {
  return type.kind === "vector" && type.scalable;
}

/** `scalar`, or a vector of it when `shape` is a vector. */
export function shapedLike(shape: Type, scalar: Type): Type {
  if (shape.kind !== "vector") return scalar;
  return shape.context.vector(scalar, shape.length, shape.scalable);
}

/** The width of an integer or float, or of one lane of a vector of them. Otherwise 0. */
export function scalarBits(type: Type): number {
  const scalar = scalarOf(type);
  return scalar.kind === "integer" || scalar.kind === "float" ? scalar.bits : 0;
}

/** The number of lanes, elements or fields. Otherwise 0. */
export function memberCount(type: Type): number {
  if (type.kind === "struct") return type.fields.length;
  return type.kind === "array" || type.kind === "vector" ? type.length : 0;
}

/** As {@link memberCount}, but a scalar counts as one lane. */
export function laneCount(type: Type): number {
  return memberCount(type) || 1;
}

/** Whether `extractvalue` takes a type apart. */
export function isAggregate(type: Type): type is ArrayType | StructType {
  return type.kind === "array" || type.kind === "struct";
}

/** The type of one lane, element or field. Only a struct's index is checked against its bounds. */
export function memberType(type: Type, index: number): Type | undefined {
  if (type.kind === "struct") return type.fields[index];
  return type.kind === "array" || type.kind === "vector" ? type.element : undefined;
}

/** The type that `extractvalue` reaches with these indices, if they are valid. */
export function aggregateMemberType(type: Type, indices: readonly number[]): Type | undefined {
  for (const index of indices) {
    if (type.kind === "vector" || index >= memberCount(type)) return undefined;
    type = memberType(type, index)!;
  }
  return type;
}

/** The types that a type is directly made of. */
export function subtypes(type: Type): readonly Type[] {
  switch (type.kind) {
    case "vector":
    case "array":
      return [type.element];
    case "struct":
      return type.fields;
    case "function":
      return [type.result, ...type.params];
    case "target":
      return type.types;
    default:
      return [];
  }
}
