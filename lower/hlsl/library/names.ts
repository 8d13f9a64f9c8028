// The library's names of types, and its HLSL as syntax trees.

import { memoized } from "../../../support/memo.ts";
import type { NameKind } from "../parse/known_names.ts";
import { parseLibraryText } from "../parse/parse.ts";
import type { Declaration } from "../parse/syntax.ts";
import { isLackedType } from "./lacked.ts";
import { RESOURCE_ROWS } from "./resource_classes.ts";

/** A typedef such as `uint`, `float3` or `int16_t4x4`: its scalar's name, then any sizes. */
export const NUMERIC_NAME =
  /^(bool|int|uint|dword|half|float|double|u?int(?:16|32|64)_t|float(?:16|32|64)_t|min16(?:float|u?int)|min10float|min12int|u?int8_t4_packed)(?:([1-4])(?:x([1-4]))?)?$/;

/** The flags of `Barrier`. */
export const CONSTANTS: ReadonlyMap<string, bigint> = new Map([
  ["UAV_MEMORY", 1n],
  ["GROUP_SHARED_MEMORY", 2n],
  ["NODE_INPUT_MEMORY", 4n],
  ["NODE_OUTPUT_MEMORY", 8n],
  ["ALL_MEMORY", 15n],
  ["GROUP_SYNC", 1n],
  ["GROUP_SCOPE", 2n],
  ["DEVICE_SCOPE", 4n],
]);

export function builtInKind(name: string): NameKind | undefined {
  if (
    name === "vector" || name === "matrix" || RESOURCE_ROWS.get(name)?.parameter ||
    isLackedType(name)
  ) return "type template";
  if (NUMERIC_NAME.test(name) || RESOURCE_ROWS.has(name) || name === "sampler") return "type";
  return /^(Load|Store|select|bit_cast)$/.test(name) ? "template" : undefined;
}

function libraryKind(name: string): NameKind | undefined {
  if (/^(T|E|Self|Handle|String|[a-z]+\d*T)$/.test(name)) return "type";
  return /^__(llvm|dxil|pointer|poison)/.test(name) ? "template" : builtInKind(name);
}

/** One function of the library. Trees never change, so every compilation shares them. */
export const libraryDeclaration: (text: string) => Declaration = memoized((text) =>
  parseLibraryText(text, libraryKind)[0]
);
