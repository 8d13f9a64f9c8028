// A test's lines, and changes to its checks. Each other line keeps its place and its bytes, its
// line ending included.

import { diffArrays } from "npm:diff@10.0.1";
import { type Bytes, withoutByteOrderMark } from "../../../../support/bytes.ts";
import { MAX_CHANGED_LINES } from "./names.ts";
import { DEFINITION } from "./pieces.ts";
import type { Check } from "./present.ts";

/** The line that starts a part of a test for `split-file`. */
export const SECTION = /^(?:.|\/\/)--- (.*)\r?\n/;

export class Layout {
  readonly lines: readonly Bytes[];
  /** What starts a comment. */
  readonly marker: Bytes;
  /** The index of the first line of each function, and of the line after its `{`. */
  readonly functions = new Map<Bytes, { start: number; body: number }>();
  readonly #ending: Bytes;
  readonly #removed = new Set<number>();
  readonly #inserted = new Map<number, Bytes[]>();

  constructor(readonly text: Bytes) {
    const content = withoutByteOrderMark(text);
    this.#ending = /\r?\n/.exec(content)?.[0] ?? "\n";
    this.lines = (content.endsWith("\n") ? content : content + this.#ending).split(/(?<=\n)/);
    this.marker = /^[ \t]*([^\w\s]*)[ \t]*RUN:/m.exec(content)?.[1] ?? ";";
    let open: { name: Bytes; start: number } | undefined;
    for (const [at, line] of this.lines.entries()) {
      const name = DEFINITION.exec(line)?.[1];
      if (name) open = { name, start: at };
      if (!open || !(/\{[ \t]*(;.*)?\r?\n/.test(line) || name && /\}\s*$/.test(line))) continue;
      this.functions.set(open.name, { start: open.start, body: at + 1 });
      open = undefined;
    }
  }

  /** A directive or a note as a line. "" and "." are the bare lines that frame checks. */
  comment(text: Bytes): Bytes {
    return /^\.?$/.test(text) ? this.marker + text : `${this.marker} ${text}`.replace(/^ /, "");
  }

  /** The indexes of the lines of some checks, and of the bare `;` and `;.` lines that frame them. */
  linesOf(checks: readonly Check[], frame: "" | "."): number[] {
    const isFrame = (at: number): boolean => this.lines[at]?.trim() === this.comment(frame);
    const all = checks.flatMap(({ at }) => [
      ...frame && isFrame(at - 1) ? [at - 1] : [],
      at,
      ...this.marker + frame && isFrame(at + 1) ? [at + 1] : [],
    ]);
    return [...new Set(all)].sort((a, b) => a - b);
  }

  insert(before: number, lines: readonly Bytes[]): void {
    this.#inserted.set(before, (this.#inserted.get(before) ?? []).concat(lines));
  }

  /** Puts `lines` where the `old` ones are, among whatever stands between those, or at `fallback`. */
  replace(old: readonly number[], lines: readonly Bytes[], fallback: number): void {
    const before = old.map((at) => this.lines[at].replace(/\r?\n$/, ""));
    const changes = diffArrays(before, [...lines], { maxEditLength: MAX_CHANGED_LINES }) ?? [
      { removed: true, added: false, value: before },
      { removed: false, added: true, value: lines },
    ];
    let next = 0;
    /** The places of the lines that have just been removed, which new ones take in turn. */
    let vacant: number[] = [];
    for (const { added, removed, value } of changes) {
      if (added) {
        const after = next > 0 ? old[next - 1] + 1 : old[0] ?? fallback;
        value.forEach((line, at) => this.insert(vacant[at] ?? after, [line]));
      } else next += value.length;
      vacant = removed ? old.slice(next - value.length, next) : [];
      for (const at of vacant) this.#removed.add(at);
    }
  }

  render(): Bytes {
    const insertedAt = (at: number): Bytes =>
      this.#inserted.get(at)?.map((line) => line + this.#ending).join("") ?? "";
    const body = this.lines.map((line, at) => insertedAt(at) + (this.#removed.has(at) ? "" : line));
    const content = body.join("") + insertedAt(this.lines.length);
    const mark = this.text.slice(0, this.text.length - withoutByteOrderMark(this.text).length);
    return mark + (this.text.endsWith("\n") ? content : content.replace(/\r?\n$/, ""));
  }
}
