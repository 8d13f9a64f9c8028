// A buffer as a PNG image of 8 bits a channel, its first row on top.

import process from "node:process";
import { type Bytes, fromArray, toArray } from "../../../support/bytes.ts";
import { bitsAt, floatAt, viewOf } from "./formats.ts";
import type { Buffer } from "./pipeline.ts";

const SIGNATURE = "\x89PNG\r\n\x1A\n";

/** PNG's code for one to four channels: grey, grey and alpha, colour, colour and alpha. */
const COLOUR_TYPES = [0, 4, 2, 6];

/** Floats span 0 to 1, and integers the range of their width. Throws `YamlError`. */
export function pngOf({ name, node, format, channels, width, height, data }: Buffer): Bytes {
  if (data.length > 1) node.fail(`${name} is an array, so it cannot be written as an image`);
  if (width * height === 0 || channels > 4) {
    node.fail(`to be written as an image, ${name} needs OutputProps and 1 to 4 Channels`);
  }
  const { crc32, deflateSync } = process.getBuiltinModule("node:zlib");
  const chunk = (type: Bytes, body: Bytes): Bytes =>
    word(body.length) + type + body + word(crc32(toArray(type + body)));
  const view = viewOf(data[0]);
  const level = (at: number): number =>
    format.kind === "float" || format.kind === "half"
      ? 255 * floatAt(format, view, at)
      : Number(bitsAt(format, view, at) >> BigInt(8 * format.size - 8));
  // Each row starts with a zero, which says that it is not filtered.
  const length = width * channels;
  const rows = new Uint8ClampedArray(height * (length + 1));
  for (let at = 0; at < height * length; at++) {
    rows[at + Math.floor(at / length) + 1] = level(at * format.size);
  }
  const header = word(width) + word(height) +
    String.fromCharCode(8, COLOUR_TYPES[channels - 1], 0, 0, 0);
  const pixels = fromArray(deflateSync(new Uint8Array(rows.buffer)));
  return SIGNATURE + chunk("IHDR", header) + chunk("IDAT", pixels) + chunk("IEND", "");
}

function word(value: number): Bytes {
  return String.fromCharCode(...[24, 16, 8, 0].map((shift) => value >>> shift & 0xFF));
}
