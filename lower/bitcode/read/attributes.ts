// The attribute lists that functions and calls name by number, and the groups that make them up.

import type { Bytes } from "../../../support/bytes.ts";
import {
  type AttributeArgument,
  type AttributeList,
  AttributeSet,
  NO_ATTRIBUTES,
} from "../../ir/attributes.ts";
import {
  ATTRIBUTE_CODES,
  AttributeForm,
  FUNCTION_POSITION,
  POINTEE_ATTRIBUTES,
} from "../attribute_codes.ts";
import { AttributeCode } from "../codes.ts";
import { upgradeAttributes } from "../upgrade/attributes.ts";
import type { BitstreamReader } from "./bitstream.ts";
import type { BitcodeRecord } from "./record.ts";
import type { TypeList } from "./types.ts";

const KEYWORDS: string[] = [];
for (const [keyword, code] of ATTRIBUTE_CODES) KEYWORDS[code] = keyword;

export class AttributeLists {
  readonly #groups = new Map<number, { position: number; set: AttributeSet }>();
  readonly #lists: AttributeList[] = [NO_ATTRIBUTES];
  /** The lists with an attribute whose type is that of a pointee. */
  readonly #untyped = new Set<AttributeList>();

  constructor(private readonly types: TypeList, private readonly asWritten: boolean) {}

  readGroups(stream: BitstreamReader): void {
    stream.readBlock((record) => {
      if (record.code !== AttributeCode.group) return;
      const [number, position] = [record.take(), record.take()];
      const written = readSet(record);
      const isFunction = position === FUNCTION_POSITION;
      const set = this.asWritten ? written : upgradeAttributes(written, isFunction);
      this.#groups.set(number, { position, set });
    });
  }

  readLists(stream: BitstreamReader): void {
    stream.readBlock((record) => {
      if (record.code !== AttributeCode.list) record.fail("a list of attributes is malformed");
      const list = this.#readList(record, stream);
      const lacksType = (set: AttributeSet): boolean => POINTEE_ATTRIBUTES.some((k) => set.has(k));
      if (!this.asWritten && list.params.some(lacksType)) this.#untyped.add(list);
      this.#lists.push(list);
    });
  }

  /** @param signature The number of the function's type. */
  at(number: number, signature: number, record: BitcodeRecord): AttributeList {
    const list = record.pick(this.#lists, number, "list of attributes");
    if (this.#untyped.size === 0 || !this.#untyped.has(list)) return list;
    const { types } = this;
    const params = list.params.map((set, index) =>
      POINTEE_ATTRIBUTES.filter((keyword) => set.has(keyword)).reduce((typed, keyword) => {
        const pointee = types.partOf(types.partOf(signature, 1 + index), 0);
        return typed.with(keyword, types.at(pointee, record));
      }, set)
    );
    return { ...list, params };
  }

  #readList(record: BitcodeRecord, stream: BitstreamReader): AttributeList {
    let own = AttributeSet.EMPTY;
    const sets = [AttributeSet.EMPTY];
    while (record.left > 0) {
      const number = record.take();
      const { position, set } = this.#groups.get(number) ??
        record.fail(`there is no group of attributes ${number}`);
      if (position === FUNCTION_POSITION) own = set;
      else {
        stream.expand(position);
        while (sets.length <= position) sets.push(AttributeSet.EMPTY);
        sets[position] = set;
      }
    }
    return { function: own, result: sets[0], params: sets.slice(1) };
  }
}

function readSet(record: BitcodeRecord): AttributeSet {
  const keywords = new Map<string, AttributeArgument>();
  const strings = new Map<Bytes, Bytes>();
  while (record.left > 0) {
    const form = record.take();
    if (form === AttributeForm.keyword || form === AttributeForm.number) {
      const keyword = record.takeFrom(KEYWORDS, "attribute");
      keywords.set(keyword, form === AttributeForm.number ? String(record.takeWide()) : "");
    } else if (form === AttributeForm.string) strings.set(readString(record), "");
    else if (form === AttributeForm.stringWithValue) {
      strings.set(readString(record), readString(record));
    } else record.fail(`${form} is no form of attribute`);
  }
  return new AttributeSet(keywords, strings);
}

function readString(record: BitcodeRecord): Bytes {
  let text = "";
  for (let byte = record.take(); byte !== 0; byte = record.take()) {
    text += String.fromCharCode(byte & 255);
  }
  return text;
}
