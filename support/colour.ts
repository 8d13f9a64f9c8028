// Terminal colours, with the very escape sequences that LLVM writes.

import type { Bytes } from "./bytes.ts";

/** Escape sequences. Every colour is bold. */
export const STYLES = {
  reset: "\x1B[0m",
  bold: "\x1B[1m",
  black: "\x1B[0;1;30m",
  grey: "\x1B[0;1;90m",
  red: "\x1B[0;1;31m",
  green: "\x1B[0;1;32m",
  blue: "\x1B[0;1;34m",
  magenta: "\x1B[0;1;35m",
  cyan: "\x1B[0;1;36m",
  onCyan: "\x1B[0;1;46m",
} as const;

export type Style = keyof typeof STYLES;

/** The text in a style if `colour` is on, else as it is. */
export function paint(text: Bytes, style: Style, colour: boolean): Bytes {
  return colour ? STYLES[style] + text + STYLES.reset : text;
}
