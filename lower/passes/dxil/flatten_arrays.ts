// DXIL has only one-dimensional arrays. Flattening moves no byte, so each chain of `getelementptr`
// is summed up in bytes and written anew as one index. An address that is no whole number of
// elements stays as it was, and so stays right.

import { LimitExceeded } from "../../../support/errors.ts";
import {
  accessedType,
  addressOf,
  type Offset,
  type Place,
  placeOf,
  variableType,
} from "../../analysis/address.ts";
import { inFlowOrder } from "../../analysis/cfg.ts";
import { Builder } from "../../edit/builder.ts";
import { renameAsCopy } from "../../edit/clone.ts";
import {
  type Constant,
  constantAggregate,
  ConstantExpression,
  ConstantInt,
  elementOf,
  isZero,
  Poison,
  poison,
  Undef,
  undef,
  zero,
} from "../../ir/constants.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import { eraseDead } from "../../edit/dead_code.ts";
import { Flag } from "../../ir/flags.ts";
import type { IrFunction } from "../../ir/globals.ts";
import {
  Alloca,
  GetElementPtr,
  type Instruction,
  isMemoryAccess,
  type MemoryAccess,
} from "../../ir/instructions.ts";
import { MAX_EXPANDED_ELEMENTS } from "../../ir/limits.ts";
import { type ArrayType, innermost, memberCount, type Type } from "../../ir/types.ts";
import type { Use, Value } from "../../ir/value.ts";
import { buildIndex, pathTo, scaled } from "./memory/element_path.ts";
import { isReserved, retypeAlloca, retypedGlobal } from "./memory/variables.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";

export const flattenArrays: ModulePass = {
  name: "dxil-flatten-arrays",
  title: "DXIL Array Flattener",
  run(context: PassContext): void {
    for (const old of context.module.variables) {
      if (!isNested(old.valueType) || isReserved(old)) continue;
      old.replaceAllUsesWith(retypedGlobal(old, ".1dim", flatType(old.valueType), flatConstant));
      old.erase();
    }
    for (const fn of context.module.definitions()) new Flattener(context).run(fn);
  },
};

function isNested(type: Type): boolean {
  return type.kind === "array" && type.element.kind === "array";
}

function flatType(type: Type): ArrayType {
  let length = 1;
  for (; type.kind === "array"; type = type.element) length *= type.length;
  return type.context.array(type, length);
}

function flatConstant(constant: Constant): Constant {
  const type = flatType(constant.type);
  if (isZero(constant)) return zero(type);
  if (constant instanceof Undef) return constant instanceof Poison ? poison(type) : undef(type);
  if (type.length > MAX_EXPANDED_ELEMENTS) {
    throw new LimitExceeded(`flattening an initializer of over ${MAX_EXPANDED_ELEMENTS} elements`);
  }
  return constantAggregate(type, type.length === 0 ? [] : leavesOf(constant));
}

function leavesOf(constant: Constant): Constant[] {
  if (constant.type.kind !== "array") return [constant];
  return Array.from({ length: memberCount(constant.type) }, (_, at) => elementOf(constant, at)!)
    .flatMap(leavesOf);
}

/** Rewrites the addresses of one function. */
class Flattener {
  readonly #layout: DataLayout;
  readonly #places = new Map<Value, Place>();
  /** The array that each chain walks through, by any of the chain's links. */
  readonly #arrays = new Map<Value, ArrayType | undefined>();
  /** The links whose variable parts are known not to be negative. */
  readonly #forwardOnly = new Set<Value>();
  readonly #innerLinks: Value[] = [];

  constructor(private readonly context: PassContext) {
    this.#layout = context.module.layout;
  }

  run(fn: IrFunction): void {
    const instructions = inFlowOrder(fn);
    for (const at of instructions) {
      if (!(at instanceof Alloca) || !isNested(at.allocatedType)) continue;
      retypeAlloca(at, ".1dim", flatType(at.allocatedType));
    }
    for (const at of instructions) {
      if (at instanceof GetElementPtr && addressOf(at)) this.#visitLink(at);
      else if (isMemoryAccess(at)) this.#visitAccess(at);
    }
    eraseDead(this.#innerLinks);
  }

  #visitAccess(access: MemoryAccess): void {
    const link = this.#unfold(access, access.pointerIndex);
    if (link) this.#visitLink(link);
  }

  /** Turns an operand that is a constant address into an instruction. */
  #unfold(user: Instruction, index: number): GetElementPtr | undefined {
    const pointer = user.operand(index);
    const address = pointer instanceof ConstantExpression && addressOf(pointer);
    if (!address) return undefined;
    const link = new GetElementPtr(address.sourceType, address.pointer, address.indices);
    user.setOperand(index, Builder.before(user).insert(link, "", address.flags));
    renameAsCopy(user);
    return link;
  }

  #visitLink(last: GetElementPtr): void {
    const links = [last];
    for (let link; (link = this.#unfold(links.at(-1)!, 0));) links.push(link);
    for (const link of links.reverse()) this.#flatten(link);
  }

  #flatten(link: GetElementPtr): void {
    const place = placeOf(link, this.#layout, this.#places);
    const array = this.#arrayOf(link, place);
    this.#arrays.set(link, array);
    if (!array) return;
    if (this.#staysForward(link)) this.#forwardOnly.add(link);
    if (link.isUsed && link.users().every((user) => addressOf(user))) {
      this.#innerLinks.push(link);
      return;
    }
    const builder = Builder.before(link);
    const path = pathTo(array, place.offset, this.#layout);
    const indices = path?.map((step) => buildIndex(builder, step)) ??
      this.#dividedIndex(link, array.element, place.offset);
    if (!indices) return;

    indices.unshift(builder.i32(0));
    let flat = builder.gep(array, place.base, indices, link.name, link.flags);
    if (flat === place.base && this.context.release.indexesFirstElement) {
      flat = builder.insert(new GetElementPtr(array, flat, indices), link.name, link.flags);
    }
    if (flat instanceof GetElementPtr) {
      this.#places.set(flat, place);
      this.#arrays.set(flat, array);
      if (this.#forwardOnly.has(link)) this.#forwardOnly.add(flat);
    }
    link.replaceWith(flat);
  }

  #arrayOf(link: GetElementPtr, { base }: Place): ArrayType | undefined {
    // A chain that is circular, or too long to sum up, has no start to index from.
    if (addressOf(base)) return undefined;
    if (link.pointer !== base) return this.#arrays.get(link.pointer);
    const held = variableType(base);
    const type = held ?? link.sourceType;
    const isByteCount = !held && innermost(type) === type.context.i8;
    return type.kind === "array" && !isByteCount ? flatType(type) : undefined;
  }

  /** Whether no variable part of the address, taken alone, can be negative. */
  #staysForward(link: GetElementPtr): boolean {
    const { pointer, flags } = link;
    if (!addressOf(pointer)) {
      return (flags & Flag.nuw) !== 0 || (variableType(pointer) !== undefined && flags !== 0);
    }
    return this.#forwardOnly.has(pointer) &&
      ((flags & Flag.nuw) !== 0 || link.indices.every((index) => index instanceof ConstantInt));
  }

  /** For a variable number of bytes, when the accesses show that it is one of whole elements. */
  #dividedIndex(link: GetElementPtr, element: Type, offset: Offset): Value[] | undefined {
    const size = this.#layout.allocSize(element);
    const shift = Math.log2(size);
    const isWhole = ({ user }: Use, type: Type | undefined): boolean =>
      type ? (user as MemoryAccess).align >= size : addressOf(user) !== undefined;
    if (!Number.isInteger(shift) || !link.uses().every((use) => isWhole(use, accessedType(use)))) {
      return undefined;
    }
    const builder = Builder.before(link);
    const divided = (bytes: Value, opcode: "lshr" | "ashr"): Value =>
      builder.binary(opcode, bytes, builder.i32(shift));
    const factors = [...offset.strides];
    if (factors.length === 0) return undefined;
    if (factors.length > 1 || offset.constant % size !== 0 || !this.#forwardOnly.has(link)) {
      return [divided(buildIndex(builder, { constant: offset.constant, factors }), "ashr")];
    }
    const elements = divided(scaled(builder, ...factors[0]), "lshr");
    return [builder.binary("add", builder.i32(offset.constant / size), elements)];
  }
}
