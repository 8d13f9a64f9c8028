// Seeded values for the inputs of a trial. Each input has a generator of its own, seeded by its
// name, so two modules get the same values in whatever order they ask for them.

import { floatToBits } from "../../ir/arithmetic/floats.ts";
import { FLOAT_RANGES } from "../arithmetic/states.ts";
import { allOnes, floatFormat, type ScalarType } from "../machine/registers.ts";

/** A number stands for that edge value in every scalar. Bits suit booleans, and small integers indices and counts. */
export type Style = number | "edges" | "bits" | "small" | "medium" | "any";

/** The numbers that a function compares with. Chance would seldom hit them. */
export interface Constants {
  readonly integers: readonly bigint[];
  readonly floats: readonly number[];
}

export const EDGE_COUNT = 12;

function integerEdges(bits: number): bigint[] {
  const [top, width] = [1n << BigInt(bits - 1), BigInt(bits)];
  return [0n, 1n, -1n, top, top - 1n, 2n, 3n, width - 1n, width, 255n, 256n, -2n];
}

function floatEdges(bits: number): number[] {
  const { least, greatest } = FLOAT_RANGES[bits];
  return [0, 1, -1, -0, Infinity, -Infinity, NaN, least, greatest, 0.5, 2.5, -1.5];
}

export function hashOf(text: string): number {
  let hash = 0x811C9DC5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export class Samples {
  #state: number;

  constructor(
    seed: string,
    private readonly style: Style,
    private readonly constants: Constants,
  ) {
    this.#state = hashOf(seed);
  }

  /** A whole number from 0 up to `end`. */
  below(end: number): number {
    let mixed = this.#state = this.#state + 0x9E3779B9 | 0;
    mixed = Math.imul(mixed ^ mixed >>> 16, 0x85EBCA6B);
    mixed = Math.imul(mixed ^ mixed >>> 13, 0xC2B2AE35);
    return ((mixed ^ mixed >>> 16) >>> 0) % end;
  }

  /** The bits of a value. */
  next({ kind, bits }: ScalarType): bigint {
    if (kind !== "float") return this.#integer(bits) & allOnes(bits);
    const value = this.#float(bits);
    if (value === undefined) return this.#anyBits() & allOnes(bits);
    return floatToBits(floatFormat(bits), value);
  }

  #anyBits(): bigint {
    return BigInt(this.below(2 ** 32)) << 32n | BigInt(this.below(2 ** 32));
  }

  #integer(bits: number): bigint {
    const { style, constants: { integers } } = this;
    if (typeof style === "number") return integerEdges(bits)[style];
    if (style === "bits" || style === "small") return BigInt(this.below(style === "bits" ? 2 : 4));
    if (style === "any") return this.#anyBits();
    if (integers.length > 0 && this.below(2) === 0) {
      return integers[this.below(integers.length)] + BigInt([0, 0, -1, 1][this.below(4)]);
    }
    return style === "edges"
      ? integerEdges(bits)[this.below(EDGE_COUNT)]
      : BigInt(this.below(48) - 8);
  }

  /** Undefined for any bits at all. */
  #float(bits: number): number | undefined {
    const { style, constants: { floats } } = this;
    if (typeof style === "number") return floatEdges(bits)[style];
    const mayBeConstant = floats.length > 0 && (style === "edges" || style === "medium");
    if (mayBeConstant && this.below(3) === 0) return floats[this.below(floats.length)];
    if (style === "edges") return floatEdges(bits)[this.below(EDGE_COUNT)];
    if (style === "bits" || style === "small") return (this.below(24) - 7) / 8;
    return style === "medium" ? (this.below(2 ** 30) / 2 ** 29 - 1) * 20 : undefined;
  }
}
