// A merge of handles or pointers is replaced by merges of the integers that describe them. Those
// are made empty and filled in last, so that loops need no special care and nothing recurses.

import { isPointerSource } from "../../../analysis/handles.ts";
import { isMerge, type Merge } from "../../../analysis/merges.ts";
import { emptyMergeLike, fillMerge } from "../../../edit/merges.ts";
import type { Builder } from "../../../edit/builder.ts";
import { constantInt, zero } from "../../../ir/constants.ts";
import type { Call, Instruction } from "../../../ir/instructions.ts";
import { laneCount, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { byteTerm, inBytes, type Term } from "./offsets.ts";
import { arrayIndexOperand, isBinding, type Origins, resourceKey, sourceOf } from "./origins.ts";
import type { Location } from "./pointers.ts";

/** One of the integers: which resource, which of its array, which element, and how far into it. */
type Part = "resource" | "arrayIndex" | "element" | "offset";

/** The integers behind the handles and pointers of one function. */
export class IntegerMerges {
  readonly #made = new Map<Value, Partial<Record<Part, Instruction>>>();
  readonly #unfilled: { merge: Merge; part: Part; integer: Merge }[] = [];
  readonly #numbers = new Map<string, number>();
  /** The vector that indexes each type of texture. */
  readonly #coordinates = new Map<Type, Type>();

  constructor(
    private readonly locations: ReadonlyMap<Value, Location>,
    private readonly origins: ReadonlyMap<Value, Origins>,
  ) {
    for (const source of locations.keys().filter(isPointerSource)) {
      const [handle, index] = (source as Call).args;
      if (index?.type.kind !== "vector") continue;
      this.#coordinates.set(handle.type, longer(index.type, this.#coordinates.get(handle.type)));
    }
  }

  /** The number that the part "resource" has for a key of `resourceKey`. */
  numberOf(key: string): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.#numbers.size);
    return this.#numbers.get(key)!;
  }

  /** The index that a pointer was made with. */
  element(build: Builder, { root }: Location): Value {
    if (isMerge(root)) return this.of(root, "element");
    if ((root as Call).argumentCount === 1) return build.i32(0);
    const index = root.operand(1);
    // A texture's coordinates are a vector.
    return index.type.kind === "integer" ? build.resize(index, build.context.i32, "zext") : index;
  }

  /** What one handle takes of an {@link element}, as a merge may join a buffer and a texture. */
  elementFor(build: Builder, handle: Value, { root }: Location, element: Value): Value {
    if (!isMerge(root)) return element;
    return withLength(build, element, this.#coordinates.get(handle.type) ?? build.context.i32);
  }

  /** A pointer's whole offset from the start of its element. */
  terms({ root, terms }: Location): readonly Term[] {
    const isMoved = this.origins.get(root)?.marks.has("offset");
    return isMoved ? [...terms, byteTerm(this.of(root, "offset"))] : terms;
  }

  of(merge: Value, part: Part): Value {
    if (!this.#made.has(merge)) this.#made.set(merge, {});
    return this.#made.get(merge)![part] ??= this.#start(merge as Merge, part);
  }

  /** Gives every new merge its operands. Call it once the blocks are final. */
  fill(): void {
    for (const { merge, part, integer } of this.#unfilled) {
      fillMerge(integer, merge, (build, input) => this.#partOf(build, input, part, integer.type));
    }
  }

  #start(merge: Merge, part: Part): Merge {
    const type = part === "element" ? this.#indexType(merge) : merge.type.context.i32;
    const integer = emptyMergeLike(merge, type);
    this.#unfilled.push({ merge, part, integer });
    return integer;
  }

  /** The longest index of the resources that a merge joins. */
  #indexType(merge: Merge): Type {
    const { resources, handles } = this.origins.get(merge)!;
    return [...resources.values(), ...handles]
      .map(({ type }) => this.#coordinates.get(type))
      .reduce(longer, merge.type.context.i32);
  }

  #partOf(build: Builder, input: Value, part: Part, type: Type): Value {
    const { i32 } = build.context;
    const location = this.locations.get(input);
    if (part === "element") {
      return location ? withLength(build, this.element(build, location), type) : zero(type);
    }
    if (part === "offset") return inBytes(build, location ? this.terms(location) : []);
    const source = sourceOf(input, this.locations);
    if (this.origins.has(source)) return this.of(source, part);
    if (part === "resource") return constantInt(i32, this.numberOf(resourceKey(source) ?? ""));
    return isBinding(source) ? source.operand(arrayIndexOperand(source)) : build.i32(0);
  }
}

function longer(type: Type, other: Type | undefined): Type {
  return other && laneCount(other) > laneCount(type) ? other : type;
}

/** An index with fewer coordinates, or with zeros after its own. */
function withLength(build: Builder, index: Value, type: Type): Value {
  if (index.type === type) return index;
  const lane = (at: number): Value =>
    index.type.kind === "vector" ? build.extractElement(index, at) : index;
  if (type.kind !== "vector") return lane(0);
  let result: Value = zero(type);
  for (let at = 0; at < Math.min(laneCount(type), laneCount(index.type)); at++) {
    result = build.insertElement(result, lane(at), at);
  }
  return result;
}
