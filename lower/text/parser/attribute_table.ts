// The `#N` groups of a module, which come after what uses them. Sets that are spelled alike are
// shared, so a million calls hold a handful of them.

import type { Bytes } from "../../../support/bytes.ts";
import { type AttributeList, AttributeSet } from "../../ir/attributes.ts";
import { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import type { Call } from "../../ir/instructions.ts";

type Owner = IrFunction | Call | GlobalVariable;

/** Shares attribute sets, and merges groups into them at the end. */
export class AttributeTable {
  /** Sets by their text in the input. */
  readonly spelled: Map<Bytes, AttributeSet> = new Map();
  /** The groups that a set's text mentions. */
  readonly mentions: Map<AttributeSet, readonly number[]> = new Map();
  readonly #groups = new Map<number, AttributeSet>();
  readonly #owners: Owner[] = [];
  readonly #merged = new Map<AttributeSet, AttributeList>();

  define(number: number, set: AttributeSet): void {
    const known = this.#groups.get(number);
    this.#groups.set(number, known ? union([known, set]) : set);
  }

  /** Takes note of something whose attributes may mention groups. */
  add(owner: Owner): void {
    this.#owners.push(owner);
  }

  finish(): void {
    for (const owner of this.#owners) {
      if (owner instanceof GlobalVariable) {
        owner.attributes = this.#merge(owner.attributes).function;
        continue;
      }
      const { function: written, result, params } = owner.attributes;
      const list = this.#merge(written);
      const isPlain = result === AttributeSet.EMPTY && params.length === 0;
      owner.attributes = isPlain ? list : { function: list.function, result, params };
      if (owner instanceof IrFunction) moveAlignment(owner);
    }
  }

  #merge(set: AttributeSet): AttributeList {
    let list = this.#merged.get(set);
    if (list) return list;
    // LLVM takes a group that is never defined for an empty one.
    const groups = this.mentions.get(set)?.flatMap((number) => this.#groups.get(number) ?? []);
    const merged = groups ? union([set, ...groups]) : set;
    list = { function: merged, result: AttributeSet.EMPTY, params: [] };
    this.#merged.set(set, list);
    return list;
  }
}

function union(sets: readonly AttributeSet[]): AttributeSet {
  const filled = sets.filter((set) => !set.isEmpty);
  if (filled.length <= 1) return filled[0] ?? AttributeSet.EMPTY;
  return new AttributeSet(
    new Map(filled.flatMap((set) => [...set.keywords])),
    new Map(filled.flatMap((set) => [...set.strings])),
  );
}

/** A function's `align` may be written among its attributes, but is none of them. */
function moveAlignment(owner: IrFunction): void {
  const set = owner.attributes.function;
  if (!set.has("align")) return;
  owner.align = Number(set.keywords.get("align"));
  const rest = set.filter((keyword) => keyword !== "align", () => true);
  owner.attributes = { ...owner.attributes, function: rest };
}
