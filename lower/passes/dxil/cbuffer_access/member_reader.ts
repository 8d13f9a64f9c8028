// Builds the row loads for one access to a member. Each lane is located on its own, since the
// optimizer may have joined neighbours that the cbuffer keeps in different rows.

import type { Bytes } from "../../../../support/bytes.ts";
import { memberOffset } from "../../../analysis/address.ts";
import { CBUFFER_ROW_BYTES, MAX_CBUFFER_BYTES } from "../../../dxil/ops/op_types.ts";
import { loadRow } from "../../../dxil/resources/buffer_call.ts";
import { isPaddingType } from "../../../dxil/resources/handle_type.ts";
import type { Builder } from "../../../edit/builder.ts";
import { poison } from "../../../ir/constants.ts";
import {
  innermost,
  isAggregate,
  memberCount,
  memberType,
  scalarBits,
  type Type,
} from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import type { Member } from "./members.ts";
import { locate, type Location, type MemberOffset, type Shape } from "./shapes.ts";

const LANE_BITS = [16, 32, 64];

/** Reads values from one member at one place in a function. */
export class MemberReader {
  readonly #handle: Value;
  /** The row that the current value's last lane came from. */
  #last: { readonly key: string; readonly row: Value } | undefined;

  /** @param name What the new values are named after. */
  constructor(
    private readonly builder: Builder,
    private readonly member: Member,
    private readonly shape: Shape,
    private readonly name: Bytes,
  ) {
    this.#handle = builder.load(member.handle.valueType, member.handle, member.handle.name);
  }

  /** The value that a load of this type would give. Throws {@link Refusal}. */
  read(type: Type, address: MemberOffset): Value {
    this.#last = undefined;
    const size = this.builder.module.layout.storeSize(type);
    checkSize(size);
    if (size === 0) return poison(type);
    if (isAggregate(type)) return this.#aggregate(type, address);
    if (type.kind !== "vector") return this.#scalar(type, address);
    if (type.scalable) throw new Refusal("a cbuffer cannot hold a scalable vector");
    const laneSize = scalarBits(type) / 8;
    const lanes = Array.from(
      { length: type.length },
      (_, lane) => this.#scalar(type.element, moved(address, lane * laneSize)),
    );
    return lanes.reduce((vector, value, lane) => {
      const name = lanes.length === 1 ? this.name : `${this.name}.upto${lane}`;
      return this.builder.insertElement(vector, value, this.builder.i32(lane), name);
    }, poison(type));
  }

  #aggregate(type: Type, address: MemberOffset): Value {
    const { layout } = this.builder.module;
    let whole: Value = poison(type);
    for (let index = 0; index < memberCount(type); index++) {
      const part = memberType(type, index)!;
      if (isPadding(part)) continue;
      const start = memberOffset(type, index, layout);
      whole = this.builder.insertValue(whole, this.read(part, moved(address, start)), [index]);
    }
    return whole;
  }

  #scalar(type: Type, address: MemberOffset): Value {
    const bits = scalarBits(type);
    if (!LANE_BITS.includes(bits) || (type.kind === "float" && type.format === "bfloat")) {
      throw new Refusal("a cbuffer holds only numbers of 16, 32 or 64 bits");
    }
    const place = locate(this.shape, address, this.member.isPadded);
    if (place.bytes.length > 0) return this.#chosenLane(type, address, place);
    const size = bits / 8;
    const offset = this.member.offset + place.offset;
    if (offset % size !== 0 || place.within + size > place.leaf.size) {
      return this.#joinedHalves(type, address);
    }
    const row = Math.floor(offset / CBUFFER_ROW_BYTES);
    const lane = (offset - row * CBUFFER_ROW_BYTES) / size;
    return this.builder.extractValue(this.#row(type, row, place), [lane], `${this.name}.extract`);
  }

  #row(lane: Type, row: number, { rows }: Location): Value {
    const key = `${lane.id} ${row} ${rows.map(([, step]) => step)}`;
    if (this.#last?.key === key) return this.#last.row;
    const loaded = loadRow(this.builder, this.#handle, this.#sum(row, rows), lane, this.name);
    this.#last = { key, row: loaded };
    return loaded;
  }

  #sum(constant: number, terms: Location["rows"]): Value {
    const { builder } = this;
    const parts = terms.map(([index, step]) => {
      const word = builder.resize(index, builder.context.i32, "sext");
      return step === 1 ? word : builder.binary("mul", word, builder.i32(step));
    });
    if (constant !== 0 || parts.length === 0) parts.push(builder.i32(constant));
    return parts.reduce((sum, part) => builder.binary("add", sum, part));
  }

  /** A row's lanes cannot be indexed, so the whole vector is read and the lane picked from it. */
  #chosenLane(type: Type, address: MemberOffset, { leaf, within, bytes }: Location): Value {
    const size = scalarBits(type) / 8;
    const isLane = leaf.type.kind === "vector" && scalarBits(leaf.type) === scalarBits(type) &&
      address.constant - address.anchor === within;
    if (!isLane || within % size !== 0 || bytes.some(([, step]) => step % size !== 0)) {
      throw new Refusal("an index into a cbuffer must step over elements or lanes");
    }
    const strides = new Map(address.strides);
    for (const [index] of bytes) strides.delete(index);
    const start = address.constant - within;
    const vector = this.read(leaf.type, { constant: start, anchor: start, strides });
    const lane = this.#sum(within / size, bytes.map(([index, step]) => [index, step / size]));
    return this.builder.cast("bitcast", this.builder.extractElement(vector, lane), type);
  }

  #joinedHalves(type: Type, address: MemberOffset): Value {
    const { builder } = this;
    const bits = scalarBits(type);
    if (bits === LANE_BITS[0]) throw new Refusal("a read of a cbuffer must be aligned");
    const [half, whole] = [bits / 2, bits].map((width) => builder.context.integer(width));
    const [low, high] = [0, bits / 16]
      .map((start) => builder.cast("zext", this.#scalar(half, moved(address, start)), whole));
    const raised = builder.binary(
      "shl",
      high,
      builder.resize(builder.i32(bits / 2), whole, "zext"),
    );
    return builder.cast("bitcast", builder.binary("or", low, raised), type);
  }
}

/** Refuses an access that no cbuffer is large enough for. */
export function checkSize(bytes: number): void {
  if (bytes <= MAX_CBUFFER_BYTES) return;
  throw new Refusal(`a cbuffer holds at most ${MAX_CBUFFER_BYTES} bytes`);
}

/** Whether a type only fills space. No data in a cbuffer is made of bytes. */
export function isPadding(type: Type): boolean {
  const element = innermost(type);
  return isPaddingType(element) || element === type.context.i8;
}

/** An address some bytes further on. */
export function moved(address: MemberOffset, bytes: number): MemberOffset {
  return { ...address, constant: address.constant + bytes };
}
