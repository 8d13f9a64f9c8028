// A container's signature: MD5's block function over all that follows it, with another ending.

import { type Bytes, fromArray, toArray } from "../../../support/bytes.ts";
import { CONTAINER_MAGIC, HASH_BYTES } from "../../container/layout.ts";

const BLOCK_BYTES = 64;
const INITIAL_STATE = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476];
/** By round, then by step within it. */
const ROTATIONS = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
const SINES = Int32Array.from({ length: 64 }, (_, step) => Math.abs(Math.sin(step + 1)) * 2 ** 32);

/** What the signature covers. */
export function signedBytes(container: Bytes): Bytes {
  return container.slice(CONTAINER_MAGIC.length + HASH_BYTES);
}

/** The container with its signature filled in. */
export function signed(container: Bytes): Bytes {
  const body = signedBytes(container);
  const blocks = new DataView(withEnding(toArray(body)).buffer);
  const state = Int32Array.from(INITIAL_STATE);
  for (let at = 0; at < blocks.byteLength; at += BLOCK_BYTES) absorb(state, blocks, at);
  return CONTAINER_MAGIC + fromArray(new Uint8Array(state.buffer)) + body;
}

/**
 * Whole blocks. The last starts with the length in bits and ends with twice the length plus one.
 * The bytes left over, and a mark after them, go between the two if they fit, and else before.
 */
function withEnding(body: Uint8Array): Uint8Array {
  const { length } = body;
  const whole = length - length % BLOCK_BYTES;
  const fits = length - whole < BLOCK_BYTES - 8;
  const padded = new Uint8Array(whole + (fits ? 1 : 2) * BLOCK_BYTES);
  padded.set(body.subarray(0, whole));
  padded.set([...body.subarray(whole), 0x80], fits ? whole + 4 : whole);
  const words = new DataView(padded.buffer);
  words.setUint32(padded.length - BLOCK_BYTES, length * 8, true);
  words.setUint32(padded.length - 4, length * 2 + 1, true);
  return padded;
}

function absorb(state: Int32Array, blocks: DataView, start: number): void {
  let a = state[0], b = state[1], c = state[2], d = state[3];
  for (let step = 0; step < 64; step++) {
    const round = step >> 4;
    let mixed: number, word: number;
    if (round === 0) mixed = b & c | ~b & d, word = step;
    else if (round === 1) mixed = d & b | ~d & c, word = 5 * step + 1;
    else if (round === 2) mixed = b ^ c ^ d, word = 3 * step + 5;
    else mixed = c ^ (b | ~d), word = 7 * step;
    const sum = a + mixed + SINES[step] + blocks.getInt32(start + 4 * (word & 15), true) | 0;
    const rotation = ROTATIONS[4 * round + (step & 3)];
    a = d, d = c, c = b;
    b = b + (sum << rotation | sum >>> 32 - rotation) | 0;
  }
  [a, b, c, d].forEach((word, index) => state[index] += word);
}
