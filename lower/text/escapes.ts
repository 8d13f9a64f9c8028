// How strings and names are spelled in IR text, in both directions.

import type { Bytes } from "../../support/bytes.ts";

function hexEscape(byte: Bytes): Bytes {
  return `\\${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

/** The bytes between double quotes. */
export function quoted(bytes: Bytes): Bytes {
  return `"${bytes.replace(/[^ !#-[\]-~]/g, (byte) => byte === "\\" ? "\\\\" : hexEscape(byte))}"`;
}

/** `-`, `.`, the digits, the letters and `_`. */
const BARE_BYTES = new Uint8Array(256)
  .fill(1, 0x2D, 0x2F).fill(1, 0x30, 0x3A).fill(1, 0x41, 0x5B).fill(1, 0x5F, 0x60).fill(
    1,
    0x61,
    0x7B,
  );

/** A value's, type's or label's name without its sigil, quoted when it must be. */
export function nameText(name: Bytes): Bytes {
  let at = 0;
  while (at < name.length && BARE_BYTES[name.charCodeAt(at)] === 1) at++;
  const first = name.charCodeAt(0);
  return at === name.length && (first < 0x30 || first > 0x39) ? name : quoted(name);
}

/** The name of named metadata or of an attachment kind, which is escaped but never quoted. */
export function metadataNameText(name: Bytes): Bytes {
  return name.replace(/^\d|[^-\w$.]/g, hexEscape);
}

/** Resolves `\\` and `\XX`. Any other backslash stands for itself. */
export function unescaped(text: Bytes): Bytes {
  if (!text.includes("\\")) return text;
  return text.replace(
    /\\(\\|[\dA-Fa-f]{2})/g,
    (_, code: string) => code === "\\" ? code : String.fromCharCode(parseInt(code, 16)),
  );
}
