// A place in any file of a translation unit is one number: each file owns a range of them.

import type { Bytes } from "../../../support/bytes.ts";
import type { Span } from "../../../support/diagnostic.ts";
import { Source } from "../../../support/source.ts";

/** A range, and where in it the caret points if not at its start. */
export interface Location extends Span {
  readonly caret?: number;
  /** For what a macro has made: where its definition spells that. */
  readonly expansion?: { readonly macro: string; readonly start: number };
}

/** The place of what the compiler itself declares, such as the library. */
export const NOWHERE: Location = { start: -1, end: -1 };

export function caretOf(where: Location): number {
  return where.caret ?? where.start;
}

export function spanning(first: Location, last: Location, caret?: number): Location {
  return { start: first.start, end: last.end, caret };
}

/** A file, and the number of its first byte. */
export interface SourceFile {
  readonly source: Source;
  readonly base: number;
}

/** The files of one translation unit, the main one first. */
export class SourceMap {
  readonly files: SourceFile[] = [];

  add(name: Bytes, text: Bytes): SourceFile {
    const last = this.files.at(-1);
    const base = last ? last.base + last.source.text.length + 1 : 0;
    this.files.push({ source: new Source(name, text), base });
    return this.files.at(-1)!;
  }

  fileAt(offset: number): SourceFile | undefined {
    return this.files.findLast(({ base }) => base <= offset);
  }

  lineAt(offset: number): number {
    const file = this.fileAt(offset);
    return file ? file.source.position(offset - file.base).line : 0;
  }

  columnAt(offset: number): number {
    const file = this.fileAt(offset);
    return file ? file.source.position(offset - file.base).column : 0;
  }

  /** An expression as a message quotes it, with spaces around its arithmetic. */
  textOf(where: Location): Bytes {
    const file = this.fileAt(caretOf(where));
    const text = file?.source.text.slice(where.start - file.base, where.end - file.base) ?? "";
    return text.replace(/(?<=[\w)\]])([-+*/])(?=[\w(])/g, " $1 ");
  }

  /** `name:line:column`. */
  place(where: Location): Bytes | undefined {
    const file = this.fileAt(caretOf(where));
    return file?.source.place(caretOf(where) - file.base);
  }
}
