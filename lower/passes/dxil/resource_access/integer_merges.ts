// A merge of handles or pointers is replaced by merges of the integers that describe them. Those
// are made empty and filled in last, so that loops need no special care and nothing recurses.

import { NotImplemented } from "../../../../support/errors.ts";
import { isMerge, type Merge } from "../../../analysis/merges.ts";
import { emptyMergeLike, fillMerge } from "../../../edit/merges.ts";
import type { Builder } from "../../../edit/builder.ts";
import { constantInt, zero } from "../../../ir/constants.ts";
import { Call, type Instruction } from "../../../ir/instructions.ts";
import type { Type } from "../../../ir/types.ts";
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

  constructor(
    private readonly locations: ReadonlyMap<Value, Location>,
    private readonly origins: ReadonlyMap<Value, Origins>,
  ) {}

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
    const type = part === "element" && this.#coordinateType(merge) || merge.type.context.i32;
    const integer = emptyMergeLike(merge, type);
    this.#unfilled.push({ merge, part, integer });
    return integer;
  }

  /** The type of the coordinates, if the pointers that a merge joins lead into textures. */
  #coordinateType(merge: Instruction): Type | undefined {
    const roots = new Set([merge]);
    for (const root of roots) {
      if (root instanceof Call) {
        const type = root.args.at(1)?.type;
        return type?.kind === "vector" ? type : undefined;
      }
      for (const input of root.operands) {
        if (this.locations.has(input)) roots.add(this.locations.get(input)!.root);
      }
    }
    return undefined;
  }

  #elementOf(build: Builder, location: Location | undefined, type: Type): Value {
    const element = location ? this.element(build, location) : zero(type);
    if (element.type === type) return element;
    throw new NotImplemented("a choice between resources of different dimensions");
  }

  #partOf(build: Builder, input: Value, part: Part, type: Type): Value {
    const { i32 } = build.context;
    const location = this.locations.get(input);
    if (part === "element") return this.#elementOf(build, location, type);
    if (part === "offset") return inBytes(build, location ? this.terms(location) : []);
    const source = sourceOf(input, this.locations);
    if (this.origins.has(source)) return this.of(source, part);
    if (part === "resource") return constantInt(i32, this.numberOf(resourceKey(source) ?? ""));
    return isBinding(source) ? source.operand(arrayIndexOperand(source)) : build.i32(0);
  }
}
