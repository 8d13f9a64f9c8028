// Questions about types.

import {
  arrayOf,
  type Field,
  matrixOf,
  type MatrixType,
  type NumericType,
  type RecordType,
  type Resource,
  type ScalarType,
  type Type,
  type Typed,
  UNBOUNDED,
  vectorOf,
} from "./types.ts";

export function isNumeric(type: Type): type is NumericType {
  return type.kind === "scalar" || type.kind === "vector" || type.kind === "matrix";
}

/** Whether its values live in memory, and never in one register. */
export function isAggregate(type: Type): boolean {
  return type.kind === "array" || type.kind === "record";
}

export function isResource(type: Type): type is RecordType & { readonly resource: Resource } {
  return type.kind === "record" && type.resource !== undefined;
}

/** The scalar of a numeric type or an enum. */
export function elementOf(type: NumericType): ScalarType;
export function elementOf(type: Type): ScalarType | undefined;
export function elementOf(type: Type): ScalarType | undefined {
  if (type.kind === "vector" || type.kind === "matrix") return type.element;
  return type.kind === "enum" ? type.underlying : type.kind === "scalar" ? type : undefined;
}

export function isScopedEnum(type: Type): boolean {
  return type.kind === "enum" && type.isScoped;
}

export function isInteger(type: ScalarType | undefined): boolean {
  return type?.class === "signed" || type?.class === "unsigned";
}

export function laneCount(type: Type): number {
  return type.kind === "vector"
    ? type.length
    : type.kind === "matrix"
    ? type.rows * type.columns
    : 1;
}

/** The same shape over another scalar. */
export function withElement(shape: Type, element: ScalarType): NumericType {
  if (shape.kind === "matrix") {
    return matrixOf(element, shape.rows, shape.columns, shape.isRowMajor);
  }
  return shape.kind === "vector" ? vectorOf(element, shape.length) : element;
}

/** A matrix, or an array of them, in one layout. Any other type is as it was. */
export function withLayout(type: Type, isRowMajor: boolean): Type {
  if (type.kind === "array") return arrayOf(withLayout(type.element, isRowMajor), type.length);
  return type.kind === "matrix"
    ? matrixOf(type.element, type.rows, type.columns, isRowMajor)
    : type;
}

/** Where an element lies among a matrix's stored lanes. */
export function matrixLane(
  { rows, columns, isRowMajor }: MatrixType,
  row: number,
  column: number,
): number {
  return isRowMajor ? row * columns + column : column * rows + row;
}

/** The stored lane of each element, in the order that HLSL lists them: row by row. */
export function listedLanes(type: Type): number[] {
  return Array.from(
    { length: laneCount(type) },
    (_, index) =>
      type.kind === "matrix"
        ? matrixLane(type, Math.floor(index / type.columns), index % type.columns)
        : index,
  );
}

export function innermostElement(type: Type): Type {
  return type.kind === "array" ? innermostElement(type.element) : type;
}

/** The product of an array's bounds, which is negative if the first is missing. 1 for any other type. */
export function elementCount(type: Type): number {
  return type.kind === "array" ? type.length * elementCount(type.element) : 1;
}

/** The fields that hold a value, which an unnamed bit-field does not. */
export function valueFields(type: RecordType): Field[] {
  return type.fields.filter(({ name }) => name !== "");
}

/** Remembers an answer for each complete struct, as structs may share their fields' types many times over. */
export function perRecord<Answer>(ask: (type: RecordType) => Answer): (type: RecordType) => Answer {
  const answers = new WeakMap<RecordType, Answer>();
  return (type) => {
    if (!type.isComplete) return ask(type);
    return answers.has(type) ? answers.get(type)! : answers.set(type, ask(type)).get(type)!;
  };
}

const recordHoldsResources = perRecord((type) =>
  type.fields.some((field) => holdsResources(field.type))
);

export function holdsResources(type: Type): boolean {
  const inner = innermostElement(type);
  return inner.kind === "handle" || (inner.kind === "record" && recordHoldsResources(inner));
}

const recordHoldsUnion = perRecord((type) =>
  type.keyword === "union" || type.fields.some((field) => holdsUnion(field.type))
);

export function holdsUnion(type: Type): boolean {
  const inner = innermostElement(type);
  return inner.kind === "record" && recordHoldsUnion(inner);
}

const recordLeafCount = perRecord((type) =>
  valueFields(type).reduce((sum, field) => sum + leafCount(field.type), 0)
);

/** How many scalars and resources a value flattens to. */
export function leafCount(type: Type): number {
  if (type.kind === "array") return Math.max(type.length, 0) * leafCount(type.element);
  return type.kind === "record" && !type.resource ? recordLeafCount(type) : laneCount(type);
}

/** The type of each. */
export function leafTypes(type: Type, leaves: Type[] = []): Type[] {
  if (type.kind === "array") {
    for (let index = 0; index < type.length && leafCount(type) > 0; index++) {
      leafTypes(type.element, leaves);
    }
  } else if (type.kind === "record" && !type.resource) {
    for (const field of valueFields(type)) {
      if (leafCount(field.type) > 0) leafTypes(field.type, leaves);
    }
  } else {
    const leaf = isNumeric(type) ? elementOf(type) : type;
    for (let lane = laneCount(type); lane > 0; lane--) leaves.push(leaf);
  }
  return leaves;
}

/** The base fields that lead from a struct to one of its ancestors. Empty for the struct itself. */
export function pathToBase(type: Type, base: Type): Field[] | undefined {
  if (type === base) return [];
  for (const field of type.kind === "record" ? type.fields : []) {
    const rest = field.isBase ? pathToBase(field.type, base) : undefined;
    if (rest) return [field, ...rest];
  }
}

export function isUnbounded(type: Type): boolean {
  return type.kind === "array" && type.length === UNBOUNDED;
}

/** Those that a resource is declared with, and the one that its class implies. */
export function boundQualifiers({ type, qualifiers }: Typed): Typed["qualifiers"] {
  return isResource(type) && type.resource.isTBuffer
    ? [...qualifiers ?? [], "tbuffer"]
    : qualifiers;
}
