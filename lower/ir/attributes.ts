// Attribute sets are immutable, so thousands of calls can share one. They hold no order: the
// printer and the bitcode writer each impose their own.

import type { Bytes } from "../../support/bytes.ts";
import type { MemoryEffects } from "./memory_effects.ts";
import type { Type } from "./types.ts";

/** The argument of `range`. The bounds are signed, and the range may wrap around. */
export interface IntegerRange {
  readonly kind: "range";
  readonly bits: number;
  readonly lower: bigint;
  readonly upper: bigint;
}

/**
 * A keyword attribute's argument. What no code takes apart, such as that of `captures` or the "8"
 * of `align`, is the text that LLVM prints between the parentheses. That is empty for none.
 */
export type AttributeArgument =
  | Type
  | MemoryEffects
  | IntegerRange
  | { readonly kind: "numbers"; readonly numbers: readonly number[] }
  | { readonly kind: "words"; readonly words: readonly string[] }
  | string;

export function isTypeArgument(argument: AttributeArgument | undefined): argument is Type {
  return typeof argument === "object" && "context" in argument;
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

  get range(): IntegerRange | undefined {
    const argument = this.keywords.get("range");
    return typeof argument === "object" && argument.kind === "range" ? argument : undefined;
  }

  /** The argument of `allocsize` or `vscale_range`. Empty without that attribute. */
  numbers(keyword: string): readonly number[] {
    const argument = this.keywords.get(keyword);
    return typeof argument === "object" && argument.kind === "numbers" ? argument.numbers : [];
  }

  /** The argument of `allockind`. Empty without that attribute. */
  words(keyword: string): readonly string[] {
    const argument = this.keywords.get(keyword);
    return typeof argument === "object" && argument.kind === "words" ? argument.words : [];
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
