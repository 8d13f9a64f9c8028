// LLVM's tools treat text as bytes, and real tests hold NULs and invalid UTF-8. So text travels as
// strings with one char a byte: exact, and still served by the engine's fast string search.

import { Buffer } from "node:buffer";

/**
 * A string whose every char is one byte (0 to 255).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Buffer } from "node:buffer";
 * import type { Bytes } from "@lowlit/lowlit";
 *
 * const bytes: Bytes = Buffer.from("é").toString("latin1");
 * assert.equal(bytes, "\xC3\xA9");
 * ```
 */
export type Bytes = string;

/** Reads raw bytes as a byte string. */
export function fromArray(array: Uint8Array): Bytes {
  return Buffer.from(array.buffer, array.byteOffset, array.length).toString("latin1");
}

/** The raw bytes of a byte string. */
export function toArray(bytes: Bytes): Uint8Array<ArrayBuffer> {
  // `Buffer.from` would give a part of a shared pool, and callers use the whole `buffer`.
  const array = new Uint8Array(bytes.length);
  Buffer.from(array.buffer).write(bytes, "latin1");
  return array;
}

/** ASCII is its own encoding, and finding that out is much quicker than converting it. */
const NOT_ASCII = /[^\0-\x7F]/;

/** Encodes ordinary text as UTF-8. */
export function fromText(text: string): Bytes {
  return NOT_ASCII.test(text) ? fromArray(new TextEncoder().encode(text)) : text;
}

/** Decodes UTF-8 for people and for the operating system. Invalid bytes become U+FFFD. */
export function toText(bytes: Bytes): string {
  if (!NOT_ASCII.test(bytes)) return bytes;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(toArray(bytes));
}

/** The UTF-8 byte-order mark. */
export const BYTE_ORDER_MARK: Bytes = "\xEF\xBB\xBF";

/** Drops a leading UTF-8 byte-order mark. */
export function withoutByteOrderMark(bytes: Bytes): Bytes {
  return bytes.startsWith(BYTE_ORDER_MARK) ? bytes.slice(BYTE_ORDER_MARK.length) : bytes;
}

/** Whether a file starts with a UTF-16 byte-order mark, so that a failure can name the cause. */
export function isUtf16(bytes: Bytes): boolean {
  return bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
}
