// Declares the library's types and constants, each when it is first named.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { CONSTANTS, NUMERIC_NAME } from "../../library/names.ts";
import { RESOURCE_ROWS } from "../../library/resource_classes.ts";
import { literal } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  HALF,
  INT,
  INT16,
  INT64,
  matrixOf,
  type ScalarType,
  type TemplateArgument,
  type Typed,
  UINT,
  UINT16,
  UINT64,
  vectorOf,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { type Entity, Scope } from "../scope.ts";
import { halfType } from "../types.ts";
import { resourceClass } from "./resources.ts";

const MAX_MATRIX_SIZE = 4;
const MAX_VECTOR_LENGTH = 1024;

export function installLibrary(sema: Sema): void {
  const { library, global, options } = sema;
  library.provide = (name) => libraryEntity(sema, name);
  const visible = new Scope(global, library.owner);
  const needsHeader = (name: string): boolean => NUMERIC_NAME.test(name) || CONSTANTS.has(name);
  visible.provide = (name) =>
    options.hasDefaultHeader || !needsHeader(name) ? library.own(name) : undefined;
  global.set("hlsl", { kind: "namespace", scope: visible });
  global.included.push(visible);
}

function libraryEntity(sema: Sema, name: string): Entity | undefined {
  if (name === "vector" || name === "matrix") {
    return {
      kind: "built-in template",
      instantiate: (args, where) => shapedType(sema, name, args ?? [], where),
    };
  }
  if (RESOURCE_ROWS.get(name)?.parameter) {
    return {
      kind: "built-in template",
      instantiate: (args, where) => resourceClass(sema, name, args, where),
    };
  }
  if (RESOURCE_ROWS.has(name) || name === "sampler") {
    return {
      kind: "type",
      typed: resourceClass(sema, name === "sampler" ? "SamplerState" : name, [], NOWHERE),
    };
  }
  if (CONSTANTS.has(name)) {
    return { kind: "constant", value: literal(UINT, CONSTANTS.get(name)!, NOWHERE) };
  }
  const [, scalar, rows, columns] = NUMERIC_NAME.exec(name) ?? [];
  const element = scalar && scalarNamed(sema, scalar);
  if (!element) return undefined;
  const type = columns
    ? matrixOf(element, Number(rows), Number(columns), sema.options.isRowMajor)
    : rows
    ? vectorOf(element, Number(rows))
    : element;
  return { kind: "type", typed: { type, alias: name } };
}

/** A minimum-precision type is the narrowest real one that the options allow. */
function scalarNamed(sema: Sema, name: string): ScalarType | undefined {
  const { hasNativeHalf, hasInt16 } = sema.options;
  if (name === "half" || /^min1[06]float$/.test(name)) return halfType(sema);
  if (name === "float16_t") return hasNativeHalf ? HALF : undefined;
  if (name.includes("int16") || (name.startsWith("min") && hasInt16)) {
    return !hasInt16 ? undefined : name.includes("uint") ? UINT16 : INT16;
  }
  if (name === "double" || name === "float64_t") return DOUBLE;
  if (name.includes("64")) return name.startsWith("u") ? UINT64 : INT64;
  return name === "bool"
    ? BOOL
    : name.startsWith("float")
    ? FLOAT
    : /uint|dword|packed/.test(name)
    ? UINT
    : INT;
}

function shapedType(
  sema: Sema,
  name: string,
  args: readonly TemplateArgument[],
  where: Location,
): Typed {
  const { reporter } = sema;
  const [element = FLOAT, ...given] = args;
  const count = name === "vector" ? 1 : 2;
  if (given.length > count) reporter.fail("templateArgumentCount", where, "many", name);
  if (element.kind === "value") return reporter.fail("expectedTypeArgument", where);
  if (element.kind !== "scalar") {
    return reporter.fail("badElementType", where, name, describe({ type: element }));
  }
  const [rows = 4, columns = 4] = given.map((size) =>
    size.kind === "value" ? Number(size.value) : reporter.fail("expectedValueArgument", where)
  );
  if (rows <= 0 || columns <= 0) reporter.fail("zeroSize", where, name);
  if (Math.max(rows, columns) > (name === "vector" ? MAX_VECTOR_LENGTH : MAX_MATRIX_SIZE)) {
    reporter.fail("sizeTooLarge", where, name);
  }
  return {
    type: name === "vector"
      ? vectorOf(element, rows)
      : matrixOf(element, rows, columns, sema.options.isRowMajor),
  };
}
