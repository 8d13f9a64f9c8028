import type { Bytes } from "../support/bytes.ts";

/** A reading position within part of a text. Offsets stay those of the whole text. */
export class Cursor {
  constructor(readonly text: Bytes, public at = 0, public end = text.length) {}

  get done(): boolean {
    return this.at >= this.end;
  }

  /** All that is unread. */
  get rest(): Bytes {
    return this.text.slice(this.at, this.end);
  }

  next(): Bytes {
    return this.text[this.at++];
  }

  sees(word: Bytes): boolean {
    if (this.at + word.length > this.end) return false;
    return this.text.charCodeAt(this.at) === word.charCodeAt(0) &&
      (word.length === 1 || this.text.startsWith(word, this.at));
  }

  /** Reads a word if it comes next. */
  take(word: Bytes): boolean {
    if (!this.sees(word)) return false;
    this.at += word.length;
    return true;
  }

  /** Reads what a sticky expression matches next, which may be nothing. */
  takeMatch(sticky: RegExp): Bytes {
    const match = sticky.exec(this.rest)?.[0] ?? "";
    this.at += match.length;
    return match;
  }

  skipBlanks(): void {
    while (!this.done && isBlank(this.text.charCodeAt(this.at))) this.at++;
  }

  dropTrailingBlanks(): void {
    while (!this.done && isBlank(this.text.charCodeAt(this.end - 1))) this.end--;
  }

  /** Reads past the next separator and returns what came before it, if there is one. */
  takeUntil(separator: Bytes): Cursor | undefined {
    const length = this.rest.indexOf(separator);
    if (length < 0) return undefined;
    const before = new Cursor(this.text, this.at, this.at + length);
    this.at += length + separator.length;
    return before;
  }
}

/** Whether a byte is a space or a tab. */
export function isBlank(byte: number): boolean {
  return byte === 32 || byte === 9;
}
