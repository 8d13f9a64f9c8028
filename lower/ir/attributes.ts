// Attribute sets are immutable, so thousands of calls can share one. They hold no order: the
// printer and the bitcode writer each impose their own.

import type { Bytes } from "../../support/bytes.ts";
import type { MemoryEffects } from "./memory_effects.ts";
import type { Type } from "./types.ts";

/**
 * A keyword attribute's argument: a type as in `byval(T)`, the effects of `memory`, or else the text
 * that LLVM prints between the parentheses, such as "8" for `align`. Empty for none.
 */
export type AttributeArgument = Type | MemoryEffects | string;

export function isTypeArgument(argument: AttributeArgument | undefined): argument is Type {
  return typeof argument === "object" && argument.kind !== "memory";
}

/** The attributes of a function, a result or one parameter. */
export class AttributeSet {
  static readonly EMPTY: AttributeSet = new AttributeSet(new Map(), new Map());

  constructor(
    readonly keywords: ReadonlyMap<string, AttributeArgument>,
    /** The `"key"="value"` attributes. */
    readonly strings: ReadonlyMap<Bytes, Bytes>,
  ) {}

  get isEmpty(): boolean {
    return this.keywords.size + this.strings.size === 0;
  }

  has(keyword: string): boolean {
    return this.keywords.has(keyword);
  }

  with(keyword: string, argument: AttributeArgument = ""): AttributeSet {
    return new AttributeSet(new Map(this.keywords).set(keyword, argument), this.strings);
  }

  /** Only the attributes that pass their test. */
  filter(
    keepKeyword: (keyword: string) => boolean,
    keepString: (key: Bytes) => boolean,
  ): AttributeSet {
    return new AttributeSet(
      new Map([...this.keywords].filter(([keyword]) => keepKeyword(keyword))),
      new Map([...this.strings].filter(([key]) => keepString(key))),
    );
  }
}

/** All the attributes of a function or a call. */
export interface AttributeList {
  readonly function: AttributeSet;
  readonly result: AttributeSet;
  /** May be shorter than the parameter list. */
  readonly params: readonly AttributeSet[];
}

export const NO_ATTRIBUTES: AttributeList = {
  function: AttributeSet.EMPTY,
  result: AttributeSet.EMPTY,
  params: [],
};
