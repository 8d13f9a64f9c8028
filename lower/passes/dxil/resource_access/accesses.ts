// Rewrites one load, store or atomic operation, given the place that it reaches. Structs and arrays
// are taken apart here, so each kind of resource sees only scalars and vectors.

import { memberOffset } from "../../../analysis/address.ts";
import { MAX_CBUFFER_BYTES } from "../../../dxil/ops/op_types.ts";
import {
  isPaddingType,
  isTexture,
  type ResourceKind,
} from "../../../dxil/resources/handle_type.ts";
import { poison } from "../../../ir/constants.ts";
import { type Instruction, Load, Store } from "../../../ir/instructions.ts";
import {
  isAggregate,
  isScalable,
  memberCount,
  memberType,
  scalarBits,
  type Type,
} from "../../../ir/types.ts";
import type { Use, Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import type { AccessSite, Transfers } from "./access_site.ts";
import { atomicOperationOf, rewriteAtomic } from "./atomics.ts";
import { CONSTANT_BUFFER } from "./constant_buffers.ts";
import { withOddWidths } from "./odd_widths.ts";
import { unpack, wordTypeOf } from "./packed_lanes.ts";
import { RAW_BUFFER } from "./raw_buffers.ts";
import { TYPED_BUFFER } from "./typed_buffers.ts";

const TRANSFERS: Partial<Record<ResourceKind, Transfers>> = {
  TypedBuffer: TYPED_BUFFER,
  RawBuffer: RAW_BUFFER,
  StructuredBuffer: RAW_BUFFER,
  CBuffer: CONSTANT_BUFFER,
};

/** Whether a use of a pointer is one that {@link rewriteAccess} knows. */
export function isAccess({ user, index }: Use): boolean {
  if (user instanceof Store) return index === user.pointerIndex;
  return index === 0 && (user instanceof Load || atomicOperationOf(user) !== undefined);
}

/** Returns what the access yields, or itself when that is nothing. Throws {@link Refusal}. */
export function rewriteAccess(access: Instruction, site: AccessSite): Value {
  const { kind } = site.resource;
  if (site.index.type.kind !== "integer" && !isTexture(kind)) {
    throw new Refusal(`the index into a ${kind} must be an integer`);
  }
  const operation = atomicOperationOf(access);
  if (operation) return rewriteAtomic(access, operation, site);
  const plain = isTexture(kind) ? TYPED_BUFFER : TRANSFERS[kind];
  if (!plain) throw new Refusal(`access to a ${kind} is not supported`);
  const transfers = withOddWidths(plain);
  const { type } = access instanceof Store ? access.value : access;
  // An element of any other buffer is far smaller.
  if (site.build.module.layout.storeSize(type) > MAX_CBUFFER_BYTES) {
    throw new Refusal(`one access to a resource can move at most ${MAX_CBUFFER_BYTES} bytes`);
  }
  if (access instanceof Store) {
    store(site, transfers, access.value);
    return access;
  }
  const words = wordTypeOf(type);
  const loaded = load(site, transfers, words ?? type, access.name);
  return words ? unpack(site.build, loaded, access) : loaded;
}

/** The members of a struct or array that hold data. Undefined for a number or a vector of them. */
function membersOf(site: AccessSite, type: Type): { at: number; site: AccessSite }[] | undefined {
  if (scalarBits(type) > 0 && !isScalable(type)) return undefined;
  if (!isAggregate(type)) {
    throw new Refusal("a resource can hold only numbers");
  }
  const { layout } = site.build.module;
  const count = layout.storeSize(type) > 0 ? memberCount(type) : 0;
  return Array.from({ length: count }, (_, at) => {
    const bytes = memberOffset(type, at, layout);
    return { at, site: { ...site, terms: [{ bytes }, ...site.terms] } };
  }).filter(({ at }) => !isPaddingType(memberType(type, at)!));
}

function load(site: AccessSite, transfers: Transfers, type: Type, name: string): Value {
  return membersOf(site, type)?.reduce<Value>((whole, { at, site }) => {
    const member = load(site, transfers, memberType(type, at)!, name);
    return site.build.insertValue(whole, member, [at]);
  }, poison(type)) ?? transfers.load(site, type, name);
}

function store(site: AccessSite, transfers: Transfers, value: Value): void {
  const members = membersOf(site, value.type);
  if (!members) return transfers.store(site, value);
  for (const { at, site } of members) store(site, transfers, site.build.extractValue(value, [at]));
}
