// Every value is taken apart into scalars, and each scalar has one 8-byte cell for each thread of
// the group. A cell holds plain bits, zero-extended, so a bitcast costs nothing. A pointer is an
// offset in the low word and an object's number in the high word.

/** What a cell's bits mean. Every cell also has concrete bits, which a GPU would go on with. */
export const State = {
  defined: 0,
  /** A float that may be off by the cell's error, or any NaN if it is one. */
  inexact: 1,
  /** Some bits are `undef`. */
  unknown: 2,
  poison: 4,
} as const;

export interface ScalarType {
  /** Resource handles are pointers. */
  readonly kind: "integer" | "float" | "pointer";
  readonly bits: number;
}

/** A scalar value. Thread `t` has it in cell `cell + t`. */
export interface Scalar extends ScalarType {
  readonly cell: number;
}

export function integerType(bits: number): ScalarType {
  return { kind: "integer", bits };
}

export function floatType(bits: number): ScalarType {
  return { kind: "float", bits };
}

export function floatFormat(bits: number): "half" | "float" | "double" {
  return bits === 16 ? "half" : bits === 32 ? "float" : "double";
}

export const BOOLEAN: ScalarType = integerType(1);
export const WORD: ScalarType = integerType(32);
export const FLOAT: ScalarType = floatType(32);
export const POINTER: ScalarType = { kind: "pointer", bits: 64 };

/** The same bits, read as another type. */
export function retyped({ cell }: Scalar, { kind, bits }: ScalarType): Scalar {
  return { kind, bits, cell };
}

export function allOnes(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

/** The cells of a program. The first five arrays are views of the same bytes. */
export class Registers {
  words: Int32Array = new Int32Array();
  longs: BigUint64Array = new BigUint64Array();
  #halves = new Float16Array();
  #floats = new Float32Array();
  #doubles = new Float64Array();
  states: Uint8Array = new Uint8Array();
  /** Which bits are undefined, for a cell in the state `unknown`. */
  #unknown = new BigUint64Array();
  /** How far off it may be, for a cell in the state `inexact`. */
  errors: Float64Array = new Float64Array();

  /** Steps hold on to the registers before their number is known, so the cells come later. */
  allocate(cells: number): void {
    const buffer = new ArrayBuffer(8 * cells);
    this.words = new Int32Array(buffer);
    this.longs = new BigUint64Array(buffer);
    this.#halves = new Float16Array(buffer);
    this.#floats = new Float32Array(buffer);
    this.#doubles = new Float64Array(buffer);
    this.states = new Uint8Array(cells);
    // No cell is in both states.
    this.#unknown = new BigUint64Array(cells);
    this.errors = new Float64Array(this.#unknown.buffer);
  }

  float(cell: number, bits: number): number {
    if (bits === 32) return this.#floats[2 * cell];
    return bits === 64 ? this.#doubles[cell] : this.#halves[4 * cell];
  }

  /** Rounds to the width. */
  setFloat(cell: number, bits: number, value: number): void {
    // The sign of a computed NaN would depend on the host.
    if (value !== value) value = NaN;
    if (bits === 32) this.#floats[2 * cell] = value;
    else if (bits === 64) this.#doubles[cell] = value;
    else this.#halves[4 * cell] = value;
  }

  /** Sets both words, and makes the cell defined. */
  set(cell: number, low: number, high = 0): void {
    this.words[2 * cell] = low;
    this.words[2 * cell + 1] = high;
    this.states[cell] = State.defined;
  }

  copy(to: number, from: number): void {
    const { words, states } = this;
    words[2 * to] = words[2 * from];
    words[2 * to + 1] = words[2 * from + 1];
    if ((states[to] = states[from]) !== State.defined) this.#unknown[to] = this.#unknown[from];
  }

  /** The bits of a cell that nothing may rely on. */
  unknownBits(cell: number, bits: number): bigint {
    const state = this.states[cell];
    if (state === State.defined) return 0n;
    return state === State.unknown ? this.#unknown[cell] & allOnes(bits) : allOnes(bits);
  }

  setUnknown(cell: number, mask: bigint = -1n): void {
    this.states[cell] = mask === 0n ? State.defined : State.unknown;
    this.#unknown[cell] = mask;
  }

  /** An error that has no bound makes the value unknown. */
  setInexact(cell: number, error: number): void {
    if (!Number.isFinite(error)) return this.setUnknown(cell);
    this.states[cell] = State.inexact;
    this.errors[cell] = error;
  }
}
