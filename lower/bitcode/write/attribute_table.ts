// The attributes of functions and calls. Those that LLVM 3.7 lacks are left out, which only ever
// promises less.

import { Access, MemoryEffects } from "../../ir/memory_effects.ts";
import { ATTRIBUTE_CODES, AttributeForm, FUNCTION_POSITION } from "../attribute_codes.ts";
import type { AttributeList, AttributeSet } from "../../ir/attributes.ts";
import type { Bitstream } from "./bitstream.ts";
import { AttributeCode, BLOCKS } from "../codes.ts";

const NUMBERED = ["align", "alignstack", "dereferenceable", "dereferenceable_or_null"];

/** Records numbered from 1, each stored once. */
class Records {
  readonly all: (readonly number[])[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(record: readonly number[]): number {
    const key = record.join();
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.all.push(record));
    return this.#numbers.get(key)!;
  }
}

export class AttributeTable {
  readonly #groups = new Records();
  readonly #lists = new Records();
  readonly #known = new Map<AttributeList, number>();

  /** The number by which a function or a call names its attributes. 0 for none. */
  numberOf(list: AttributeList): number {
    let number = this.#known.get(list);
    if (number !== undefined) return number;
    const groups = [list.function, list.result, ...list.params].flatMap((set, index) => {
      const fields = fieldsOf(set);
      const position = index === 0 ? FUNCTION_POSITION : index - 1;
      return fields.length > 0 ? [this.#groups.numberOf([position, ...fields])] : [];
    });
    number = groups.length > 0 ? this.#lists.numberOf(groups) : 0;
    this.#known.set(list, number);
    return number;
  }

  write(stream: Bitstream): void {
    if (this.#lists.all.length === 0) return;
    stream.block(BLOCKS.attributeGroups, () => {
      this.#groups.all.forEach((group, at) =>
        stream.record(AttributeCode.group, [at + 1, ...group])
      );
    });
    stream.block(BLOCKS.attributeLists, () => {
      for (const list of this.#lists.all) stream.record(AttributeCode.list, list);
    });
  }
}

function fieldsOf({ keywords, strings }: AttributeSet): number[] {
  const attributes: number[][] = [];
  for (const [keyword, argument] of keywords) {
    for (const old of argument instanceof MemoryEffects ? memoryKeywords(argument) : [keyword]) {
      const code = ATTRIBUTE_CODES.get(old);
      if (code === undefined) continue;
      const isNumbered = NUMBERED.includes(old);
      attributes.push(
        isNumbered ? [AttributeForm.number, code, Number(argument)] : [AttributeForm.keyword, code],
      );
    }
  }
  attributes.sort((left, right) => left[1] - right[1]);
  for (const key of [...strings.keys()].sort()) {
    const value = strings.get(key)!;
    const text = value === "" ? `${key}\0` : `${key}\0${value}\0`;
    const form = value === "" ? AttributeForm.string : AttributeForm.stringWithValue;
    attributes.push([form, ...Array.from(text, (byte) => byte.charCodeAt(0))]);
  }
  return attributes.flat();
}

/** The old keywords that `memory(…)` implies. */
function memoryKeywords({ access, onlyAccessesArguments }: MemoryEffects): string[] {
  if (access === Access.none) return ["readnone"];
  const keywords = access === Access.read ? ["readonly"] : [];
  if (onlyAccessesArguments) keywords.push("argmemonly");
  return keywords;
}
