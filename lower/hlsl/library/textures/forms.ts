// What the methods of textures are written with.

import { elementOf, laneCount } from "../../typed/shapes.ts";
import { BOOL, type Resource } from "../../typed/types.ts";

/** A parameter: its type and its name. */
export type Param = readonly [type: string, name: string];

export interface Geometry {
  /** 1, 2 or 3, without an array's layer. */
  readonly dimensions: number;
  /** With it. */
  readonly coordinates: number;
  readonly isCube: boolean;
  readonly isMultisampled: boolean;
  readonly isWritable: boolean;
  readonly hasIntrinsics: boolean;
  /** Whether its scalars have 64 bits, which no op loads as they are. */
  readonly isWide: boolean;
  /** The type that a load gives, which has a `uint` for each bool. */
  readonly texel: string;
  /** None for a cube. */
  readonly offset: Param[];
}

export const vector = (scalar: string, length: number): string =>
  length === 1 ? scalar : scalar + length;
/** An operand that is left out. */
export const UNDEF = "__undef()";
export const STATUS: Param = ["out uint", "Status"];

export function geometryOf({ kind, class: resourceClass, element }: Resource): Geometry {
  const isCube = kind.includes("Cube");
  const dimensions = isCube ? 3 : Number(/\d/.exec(kind)![0]);
  return {
    dimensions,
    coordinates: dimensions + Number(kind.endsWith("Array")),
    isCube,
    isMultisampled: kind.includes("MS"),
    isWritable: resourceClass === "UAV",
    hasIntrinsics: /^Texture2D(Array)?$/.test(kind),
    isWide: elementOf(element!)!.bits === 64,
    texel: elementOf(element!) === BOOL ? vector("uint", laneCount(element!)) : "T",
    offset: isCube ? [] : [[vector("int", dimensions), "Offset"]],
  };
}

/** One method for each number of the optional parameters. `body` is told which are there. */
export function forms(
  result: string,
  name: string,
  required: Param[],
  optional: Param[],
  body: (has: (name: string) => boolean) => string,
): string[] {
  return Array.from({ length: optional.length + 1 }, (_, count) => {
    const params = [...required, ...optional.slice(0, count)];
    const has = (wanted: string): boolean => params.some(([, name]) => name === wanted);
    return `${result} ${name}(${params.map((param) => param.join(" "))}) { ${body(has)} }`;
  });
}

export function op(result: string, name: string, hasStatus: boolean, ...args: string[]): string {
  return hasStatus
    ? `__dxil_status<${result}>("${name}", Status, __handle, ${args})`
    : `__dxil<${result}>("${name}", __handle, ${args})`;
}

export function offsetOf({ isCube, dimensions }: Geometry, isGiven: boolean): string {
  return isGiven ? "Offset" : isCube ? UNDEF : `(${vector("int", dimensions)})0`;
}
