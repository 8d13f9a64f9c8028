import type { Bytes } from "./bytes.ts";

/** A line and a column, both from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A named text that places are offsets into. Lines are counted only when somebody asks. */
export class Source {
  #lineStarts: number[] | undefined;

  constructor(readonly name: Bytes, readonly text: Bytes) {}

  position(offset: number): Position {
    const starts = this.#lineStarts ??= lineStarts(this.text);
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }

  /** `name:line:column`. */
  place(offset: number): Bytes {
    const { line, column } = this.position(offset);
    return `${this.name}:${line}:${column}`;
  }
}

function lineStarts(text: Bytes): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
