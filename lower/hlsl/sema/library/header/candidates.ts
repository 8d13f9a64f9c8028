// Declares the overloads of Clang's header, for overload resolution alone.

import { NOWHERE } from "../../../diagnostics/location.ts";
import { libraryDeclaration } from "../../../library/names.ts";
import type { TemplateSyntax } from "../../../parse/syntax.ts";
import { elementOf, withElement } from "../../../typed/shapes.ts";
import type { Func, Variable } from "../../../typed/tree.ts";
import { typedefName } from "../../../typed/type_text.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  INT,
  INT16,
  INT64,
  matrixOf,
  type NumericType,
  type ScalarType,
  type TemplateArgument,
  UINT,
  UINT16,
  UINT64,
  vectorOf,
  VOID,
} from "../../../typed/types.ts";
import type { Sema } from "../../context.ts";
import type { Overload, Template } from "../../scope.ts";
import { halfType } from "../../types.ts";
import type { Family } from "./sets.ts";

export type Candidate = Overload | Template;

const SIZES = [1, 2, 3, 4];

function scalarsOf(sema: Sema, letters: string): ScalarType[] {
  const scalars: Record<string, ScalarType> = {
    b: BOOL,
    h: halfType(sema),
    f: FLOAT,
    d: DOUBLE,
    i: INT,
    I: UINT,
    l: INT64,
    L: UINT64,
    ...sema.options.hasInt16 && { s: INT16, S: UINT16 },
  };
  return [...letters].flatMap((letter) => scalars[letter] ?? []);
}

function typesOf(sema: Sema, element: ScalarType, shape: string): NumericType[] {
  if (shape !== "m") return [shape === "1" ? element : vectorOf(element, Number(shape))];
  // Clang has none for 1x1, which goes to the scalar's.
  return SIZES.flatMap((rows) =>
    SIZES.slice(rows === 1 ? 1 : 0).map((columns) =>
      matrixOf(element, rows, columns, sema.options.isRowMajor)
    )
  );
}

export function declareFamily(
  sema: Sema,
  name: string,
  { text, elements, shapes }: Family,
): Candidate[] {
  const scalars = scalarsOf(sema, elements);
  if (shapes === undefined) {
    const syntax = libraryDeclaration(`${text.replace("(", `void ${name}(`)};`) as TemplateSyntax;
    const accepts = ([type]: readonly TemplateArgument[]): boolean =>
      elements === "" || scalars.includes(type as ScalarType);
    return [{
      kind: "template",
      syntax,
      scope: sema.library,
      accepts,
      specializations: [],
      instances: new Map(),
      outsideMembers: [],
    }];
  }
  return scalars.flatMap((element) => [...shapes].flatMap((shape) => typesOf(sema, element, shape)))
    .map((type) => {
      const params = text.split(", ").map((param) => parameter(param, type));
      const func: Func = {
        name,
        where: NOWHERE,
        result: { type: VOID },
        params,
        linkage: "inline",
      };
      return { kind: "function", func, defaults: [], scope: sema.library };
    });
}

function parameter(text: string, T: NumericType): Variable {
  const [, prefix, word, isReference, name = ""] =
    /^(?:(out|groupshared|hlsl_device) )?(\w+)(&)?(?: (\w+))?$/.exec(text)!;
  const type = { E: elementOf(T), uintT: withElement(T, UINT), uint: UINT, float: FLOAT }[word] ??
    T;
  const direction = isReference ? "reference" : prefix ? "out" : "in";
  const space = prefix === "groupshared" ? prefix : prefix === "hlsl_device" ? "device" : undefined;
  return {
    name,
    type,
    alias: typedefName(type),
    storage: "parameter",
    direction,
    space,
    where: NOWHERE,
  };
}
