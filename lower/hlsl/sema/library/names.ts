// Declares the library's types and constants, each when it is first named.

import { NOWHERE } from "../../diagnostics/location.ts";
import { CONSTANTS, NUMERIC_NAME } from "../../library/names.ts";
import { RESOURCE_ROWS } from "../../library/resource_classes.ts";
import { literal } from "../../typed/tree.ts";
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
  UINT,
  UINT16,
  UINT64,
  vectorOf,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { type Entity, Scope } from "../scope.ts";
import { halfType } from "../types.ts";
import { resourceClass } from "./resources.ts";
import { shapedType } from "./shaped_types.ts";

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
      instantiate: (args, where, spelled) => shapedType(sema, name, args, { text: spelled, where }),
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
