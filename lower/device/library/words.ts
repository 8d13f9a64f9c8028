// Functions that exist for 32 bits only: those of bit fields, and of four bytes in a word.

import { repack } from "../arithmetic/casts.ts";
import { extreme, resize } from "../arithmetic/integers.ts";
import { integerType, type Scalar, WORD } from "../machine/registers.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { type Builtin, type Builtins, mode, scalars } from "./builtin.ts";

const BYTE = integerType(8);

/** A function of up to three words. */
function onWords(compute: (a: number, b: number, c: number) => number) {
  return (emitter: Emitter, ...operands: Scalar[]): Scalar =>
    emitter.compute(WORD, operands, ({ words }, d, a, b, c) => {
      words[2 * d] = compute(words[2 * a], words[2 * b], words[2 * c]);
    });
}

function byteOf(word: number, index: number, isSigned: boolean): number {
  return isSigned ? word << 24 - 8 * index >> 24 : word >> 8 * index & 0xFF;
}

/** The first argument plus a term for each pair of bytes of the other two. */
function overBytes(isSigned: boolean, term: (a: number, b: number) => number) {
  return onWords((sum, a, b) => {
    for (let at = 0; at < 4; at++) sum += term(byteOf(a, at, isSigned), byteOf(b, at, isSigned));
    return sum;
  });
}

function packedDot(isSigned: boolean): Builtin {
  return scalars(({ emitter }, ...args) => overBytes(isSigned, (a, b) => a * b)(emitter, ...args));
}

function bitField(isSigned: boolean): Builtin {
  const extract = onWords((width, offset, value) => {
    const [size, start] = [width & 31, offset & 31];
    if (size === 0) return 0;
    const spare = Math.max(32 - size - start, 0);
    return isSigned ? value << spare >> spare + start : value << spare >>> spare + start;
  });
  return scalars(({ emitter }, ...args) => extract(emitter, ...args));
}

const fieldMask = onWords((width, offset) => (1 << width) - 1 << offset);
const shiftedLeft = onWords((value, count) => value << count);
const blended = onWords((mask, a, b) => a & mask | b & ~mask);
const maskedDifferences = overBytes(false, (a, b) => a === 0 ? 0 : Math.abs(a - b));
const quotient = onWords((a, b) => b === 0 ? -1 : (a >>> 0) / (b >>> 0));
const remainder = onWords((a, b) => b === 0 ? -1 : (a >>> 0) % (b >>> 0));

export const WORD_BUILTINS: Builtins = {
  "llvm.dx.dot4add.i8packed": packedDot(true),
  "llvm.dx.dot4add.u8packed": packedDot(false),
  UDiv: scalars(({ emitter }, a, b) => [quotient(emitter, a, b), remainder(emitter, a, b)]),
  Msad: scalars(({ emitter }, reference, source, sum) =>
    maskedDifferences(emitter, sum, reference, source)
  ),
  Ibfe: bitField(true),
  Ubfe: bitField(false),
  Bfi: scalars(({ emitter: e }, width, offset, value, replaced) =>
    blended(e, fieldMask(e, width, offset), shiftedLeft(e, value, offset), replaced)
  ),
  Dot4AddI8Packed: packedDot(true),
  Dot4AddU8Packed: packedDot(false),
  Unpack4x8: scalars((site, _, packed) =>
    repack(site.emitter, [packed], [BYTE, BYTE, BYTE, BYTE])
      .map((byte) => resize(site.emitter, byte, site.types[0].bits, mode(site, 0, [false, true])))
  ),
  Pack4x8: scalars((site, _, ...lanes) => {
    const { emitter: e } = site;
    const bounds = mode(site, 0, [undefined, [0, 255], [-128, 127]]);
    const bytes = lanes.map((lane) => {
      const [least, most] = bounds?.map((bound) => e.number(lane, bound)) ?? [lane, lane];
      return resize(e, extreme(e, "slt", extreme(e, "sgt", lane, least), most), 8);
    });
    return repack(e, bytes, [WORD]);
  }),
};
