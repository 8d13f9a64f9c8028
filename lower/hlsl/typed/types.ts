// HLSL's types. They are interned, so `===` compares them.

import type { ResourceClass, ResourceKind } from "../../dxil/resources/handle_type.ts";
import type { Qualifier } from "../../dxil/resources/qualifiers.ts";
import type { Location } from "../diagnostics/location.ts";

export interface ScalarType {
  readonly kind: "scalar";
  /** As C++ spells it, such as "unsigned int". */
  readonly name: string;
  readonly class: "bool" | "signed" | "unsigned" | "float";
  /** In memory, where a bool has 32. */
  readonly bits: number;
}

export interface VectorType {
  readonly kind: "vector";
  readonly element: ScalarType;
  readonly length: number;
}

/** The two layouts are two types, with a conversion between them that changes no element. */
export interface MatrixType {
  readonly kind: "matrix";
  readonly element: ScalarType;
  readonly rows: number;
  readonly columns: number;
  readonly isRowMajor: boolean;
}

export interface ArrayType {
  readonly kind: "array";
  readonly element: Type;
  /** {@link UNBOUNDED} for `[]`. */
  readonly length: number;
}

export const UNBOUNDED = -1;

/** A type, or a constant with its type. */
export type TemplateArgument = Type | {
  readonly kind: "value";
  readonly type: Type;
  readonly value: bigint;
};

/** What has a qualified name: a namespace, a struct, an enum, a function or a global. */
export interface Named {
  readonly name: string;
  readonly parent?: Named;
  readonly templateArguments?: readonly TemplateArgument[];
}

/** Whether it is declared in a type, and not in a namespace. */
export function isMember({ parent }: Named): boolean {
  return parent !== undefined && "kind" in parent;
}

/** A type as a declaration or an expression has it. */
export interface Typed {
  readonly type: Type;
  /** The typedef that it was spelled with, for diagnostics. */
  readonly alias?: string;
  /** What a resource is declared with, which does not change its type. */
  readonly qualifiers?: readonly Qualifier[];
  readonly isConst?: boolean;
  /** Whether a declaration or its typedef says `groupshared`. */
  readonly isShared?: boolean;
}

export interface Field extends Typed {
  readonly name: string;
  readonly where: Location;
  /** A base struct is held as the first field. */
  readonly isBase?: boolean;
  readonly bitWidth?: number;
  readonly semantic?: Semantic;
}

export interface Semantic {
  readonly name: string;
  readonly where: Location;
}

/** What a built-in resource class is. */
export interface Resource {
  readonly class: ResourceClass;
  readonly kind: ResourceKind;
  readonly element?: Type;
  readonly isRasterizerOrdered?: boolean;
  readonly hasCounter?: boolean;
  /** For `TextureBuffer<T>`, which is laid out as a constant buffer and bound as a texture. */
  readonly isTBuffer?: boolean;
  readonly isComparison?: boolean;
  readonly sampleCount?: number;
}

export interface RecordType extends Named {
  readonly kind: "record";
  readonly keyword: string;
  readonly where: Location;
  readonly fields: Field[];
  isComplete: boolean;
  /** How deep its fields and template arguments nest, itself included. Unset for the library's. */
  depth?: number;
  /** Whether it is, or is part of, what a structured or byte-address buffer holds. */
  isInBuffer?: boolean;
  /** Whether it holds an array without a bound, which only Clang takes. */
  hasOpenArray?: boolean;
  readonly resource?: Resource;
}

export interface EnumType extends Named {
  readonly kind: "enum";
  readonly isScoped: boolean;
  underlying: ScalarType;
  /** How many bits its enumerators need. Undefined where the underlying type is fixed. */
  valueBits?: number;
}

/** The one field of a resource class. */
export interface HandleType {
  readonly kind: "handle";
  readonly resource: Resource;
}

/** The values that one register holds. */
export type NumericType = ScalarType | VectorType | MatrixType;

export type Type =
  | NumericType
  | ArrayType
  | RecordType
  | EnumType
  | HandleType
  /** A "heap" value is an entry of a descriptor heap, which has yet to be given a resource type. */
  | { readonly kind: "void" | "string" | "resource heap" | "sampler heap" };

const scalar = (name: string, kind: ScalarType["class"], bits: number): ScalarType => ({
  kind: "scalar",
  name,
  class: kind,
  bits,
});

export const VOID: Type = { kind: "void" };
export const STRING: Type = { kind: "string" };
export const RESOURCE_HEAP: Type = { kind: "resource heap" };
export const SAMPLER_HEAP: Type = { kind: "sampler heap" };
export const BOOL = scalar("bool", "bool", 32);
export const INT16 = scalar("short", "signed", 16);
export const UINT16 = scalar("unsigned short", "unsigned", 16);
export const INT = scalar("int", "signed", 32);
export const UINT = scalar("unsigned int", "unsigned", 32);
export const INT64 = scalar("long", "signed", 64);
export const UINT64 = scalar("unsigned long", "unsigned", 64);
export const HALF = scalar("half", "float", 16);
/** `half` without 16-bit types. */
export const WIDE_HALF = scalar("half", "float", 32);
export const FLOAT = scalar("float", "float", 32);
export const DOUBLE = scalar("double", "float", 64);

const derived = new WeakMap<Type, Map<number, Type>>();

/** @param key Its last two bits tell a vector, an array and the two matrix layouts apart. */
function intern<Kind extends Type>(element: Type, key: number, type: Kind): Kind {
  const known = derived.get(element) ?? derived.set(element, new Map()).get(element)!;
  return (known.get(key) ?? known.set(key, type).get(key)) as Kind;
}

export function vectorOf(element: ScalarType, length: number): VectorType {
  return intern(element, length * 4, { kind: "vector", element, length });
}

export function matrixOf(
  element: ScalarType,
  rows: number,
  columns: number,
  isRowMajor: boolean,
): MatrixType {
  return intern(element, (rows * 8 + columns) * 4 + (isRowMajor ? 2 : 3), {
    kind: "matrix",
    element,
    rows,
    columns,
    isRowMajor,
  });
}

export function arrayOf(element: Type, length: number): ArrayType {
  return intern(element, length * 4 + 1, { kind: "array", element, length });
}
