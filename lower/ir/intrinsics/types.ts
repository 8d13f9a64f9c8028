// Fits a function type to an intrinsic's row, and spells the overloads that it finds.

import type { Bytes } from "../../../support/bytes.ts";
import type { Spelling } from "../../releases/intrinsics.ts";
import { haveSameLanes } from "../type_rules.ts";
import type { FloatFormat } from "../arithmetic/floats.ts";
import { type FunctionType, memberCount, scalarOf, type Type } from "../types.ts";

/** The overloaded types in order, or undefined when the function type does not fit. */
export function overloadsOf({ results, params }: Spelling, type: FunctionType): Type[] | undefined {
  const variadic = params.at(-1) === "...";
  const words = results.concat(variadic ? params.slice(0, -1) : params);
  const resultTypes = resultsOf(type.result, results.length);
  if (variadic !== type.variadic || resultTypes?.length !== results.length) return undefined;
  const types = resultTypes.concat(type.params);
  if (types.length !== words.length) return undefined;
  const overloads = types.filter((_, index) => words[index].startsWith("any"));
  return words.every((word, index) => fits(word, types[index], overloads)) ? overloads : undefined;
}

/** The types that a row with `count` results sees in a function's result. */
export function resultsOf(result: Type, count: number): readonly Type[] | undefined {
  if (count === 1) return [result];
  if (count === 0) return result.kind === "void" ? [] : undefined;
  const isPlain = result.kind === "struct" && result.name === undefined && !result.packed;
  return isPlain ? result.fields : undefined;
}

/** A word of the table, such as `lanes0:i1`, taken apart. */
interface Word {
  readonly form: string;
  readonly number: number;
  readonly rest: string;
}

const wordsByText = new Map<string, Word>();

export function partsOf(word: string): Word {
  if (!wordsByText.has(word)) {
    const [, form, digits, rest] = /^([a-z]+)(\d*):?(.*)$/.exec(word)!;
    wordsByText.set(word, { form, number: Number(digits), rest });
  }
  return wordsByText.get(word)!;
}

/** Whether a type is what a word of the table asks for, given the call's overloads. */
export function fits(word: string, type: Type, overloads: readonly Type[]): boolean {
  const { form, number, rest } = partsOf(word);
  const other = overloads[number];
  switch (form) {
    case "any":
      return true;
    case "anyint":
      return scalarOf(type).kind === "integer";
    case "anyfloat":
      return scalarOf(type).kind === "float";
    case "anyvector":
      return type.kind === "vector";
    case "anyptr":
      return type.kind === "pointer";
    case "anypointers":
      return haveSameLanes(type, other) && scalarOf(type).kind === "pointer";
    case "same":
      return type === other;
    case "element":
      return other.kind === "vector" && type === other.element;
    case "lanes":
      return haveSameLanes(type, other) && fits(rest, scalarOf(type), overloads);
    case "part":
      return other.kind === "vector" &&
        type === type.context.vector(other.element, other.length / Number(rest), other.scalable);
    case "v":
      return type.kind === "vector" && type.length === number &&
        fits(rest, type.element, overloads);
    case "i":
      return type.kind === "integer" && type.bits === number;
    case "ptr":
      return type === type.context.ptr;
    default:
      return (type.kind === "float" ? type.format : type.kind) === form;
  }
}

const FLOAT_SUFFIXES: Readonly<Record<FloatFormat, string>> = {
  half: "f16",
  bfloat: "bf16",
  float: "f32",
  double: "f64",
  x86_fp80: "f80",
  fp128: "f128",
  ppc_fp128: "ppcf128",
};

/** A type as it stands in an overloaded intrinsic's name, such as `v4f32`. */
export function typeSuffix(type: Type): Bytes {
  switch (type.kind) {
    case "integer":
      return `i${type.bits}`;
    case "float":
      return FLOAT_SUFFIXES[type.format];
    case "pointer":
      return `p${type.addressSpace}`;
    case "array":
    case "vector": {
      const shape = type.kind === "array" ? "a" : type.scalable ? "nxv" : "v";
      return `${shape}${memberCount(type)}${typeSuffix(type.element)}`;
    }
    case "struct":
      return type.name === undefined
        ? `sl_${type.fields.map(typeSuffix).join("")}s`
        : `s_${type.name}s`;
    case "function": {
      const parts = [type.result, ...type.params].map(typeSuffix);
      return `f_${parts.join("")}${type.variadic ? "vararg" : ""}f`;
    }
    case "target":
      return `t${[type.name, ...type.types.map(typeSuffix), ...type.integers].join("_")}t`;
    case "void":
      return "isVoid";
    case "metadata":
      return "Metadata";
    default:
      return type.kind.replace("_", "");
  }
}
