// The entry points of a module: by their attributes before lowering, and by metadata after it.

import type { Bytes } from "../../support/bytes.ts";
import { IrFunction } from "../ir/globals.ts";
import { integerIn, stringIn, valueIn } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";
import type { Triple } from "./library/host.ts";
import { operandsOf, tagged } from "./resources/declarations.ts";

export const DEFAULT_WAVE_SIZE = 32;

/** The tags of an entry's properties. */
const Tag = { numThreads: 4, stage: 8, waveSize: 11, waveSizeRange: 23 } as const;

const COMPUTE_STAGE = 5;

export interface Entry {
  readonly fn: IrFunction;
  readonly name: Bytes;
  readonly isCompute: boolean;
  /** Zeros if the shader does not say. */
  readonly groupSize: Triple;
  readonly waveSize: number;
}

export function entriesOf(module: Module): Entry[] {
  const entries = [...recordedEntries(module), ...module.definitions().flatMap(markedEntry)];
  return entries.filter(({ fn }, at) => entries.findIndex((other) => other.fn === fn) === at);
}

function markedEntry(fn: IrFunction): Entry[] {
  const { strings } = fn.attributes.function;
  const numbers = (key: string): number[] => strings.get(key)?.split(",").map(Number) ?? [];
  if (!strings.has("hlsl.shader")) return [];
  const isCompute = strings.get("hlsl.shader") === "compute";
  return [entry(fn, fn.name, isCompute, numbers("hlsl.numthreads"), numbers("hlsl.wavesize"))];
}

function recordedEntries(module: Module): Entry[] {
  const profile = stringIn(module.namedMetadata.get("dx.shaderModel")?.[0]?.operands[0]);
  return (module.namedMetadata.get("dx.entryPoints") ?? []).flatMap(({ operands }) => {
    const fn = valueIn(operands[0]);
    if (!(fn instanceof IrFunction) || fn.isDeclaration) return [];
    const numbers = (tag: number): number[] =>
      operandsOf(tagged(operands[4], tag)).map((number) => integerIn(number) ?? 0);
    const isCompute = profile === "cs" ||
      integerIn(tagged(operands[4], Tag.stage)) === COMPUTE_STAGE;
    const waveSizes = [...numbers(Tag.waveSizeRange), ...numbers(Tag.waveSize)];
    return [
      entry(fn, stringIn(operands[1]) ?? fn.name, isCompute, numbers(Tag.numThreads), waveSizes),
    ];
  });
}

function entry(
  fn: IrFunction,
  name: Bytes,
  isCompute: boolean,
  [x = 0, y = 0, z = 0]: readonly number[],
  [least, most, preferred]: readonly number[],
): Entry {
  const nearest = Math.max(least || 1, Math.min(DEFAULT_WAVE_SIZE, most || least || Infinity));
  return { fn, name, isCompute, groupSize: [x, y, z], waveSize: preferred || nearest };
}
