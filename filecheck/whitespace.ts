import { type Bytes, fromArray } from "../support/bytes.ts";

/** Past this size a loop over bytes, once compiled, is several times as fast as a replacement. */
const LARGE = 2 ** 20;
const CHUNK = 2 ** 20;

const TAB = 9;
const SPACE = 32;
const TABS = 0x09090909;
const SPACES = 0x20202020;
const HIGH_BITS = 0x80808080 | 0;

/**
 * Text as FileCheck sees it: CRLF is LF and, unless strict, each run of blanks is one space. An
 * array is overwritten, which saves two copies of it.
 */
export function normalizeWhitespace(raw: Bytes | Uint8Array, strict: boolean): Bytes {
  let text: Bytes;
  if (typeof raw === "string") text = strict ? raw : squeezeText(raw);
  else text = fromArray(strict ? raw : raw.subarray(0, squeeze(raw, raw.length, 0)));
  return text.includes("\r") ? text.replaceAll("\r\n", "\n") : text;
}

function squeezeText(text: Bytes): Bytes {
  if (text.length > LARGE) return squeezeInChunks(text);
  return text.replace(text.includes("\t") ? /[ \t]{2,}|\t/g : / {2,}/g, " ");
}

/** UTF-8 is only the quickest way into an array and back; it leaves blanks as they are. */
function squeezeInChunks(text: Bytes): Bytes {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const buffer = new Uint8Array(2 * CHUNK);
  let squeezed = "";
  for (let at = 0; at < text.length; at += CHUNK) {
    const { written } = encoder.encodeInto(text.slice(at, at + CHUNK), buffer);
    const inRun = text[at - 1] === " " || text[at - 1] === "\t";
    squeezed += decoder.decode(buffer.subarray(0, squeeze(buffer, written, inRun ? SPACE : 0)));
  }
  return squeezed;
}

/** Squeezes blanks in place and returns the new length. */
function squeeze(bytes: Uint8Array, length: number, previous: number): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  let kept = 0;
  for (let at = 0; at < length;) {
    // Four bytes go at once if none is a tab, or a space after a space.
    const word = at + 4 <= length ? words.getInt32(at, true) : TABS;
    const pairs = (word ^ SPACES) | ((word << 8 | previous) ^ SPACES);
    if (!hasZeroByte(pairs) && !hasZeroByte(word ^ TABS)) {
      words.setInt32(kept, word, true);
      previous = word >>> 24;
      kept += 4;
      at += 4;
    } else {
      const byte = bytes[at] === TAB ? SPACE : bytes[at];
      if (byte !== SPACE || previous !== SPACE) bytes[kept++] = previous = byte;
      at++;
    }
  }
  return kept;
}

function hasZeroByte(word: number): boolean {
  return ((word - 0x01010101 | 0) & ~word & HIGH_BITS) !== 0;
}
