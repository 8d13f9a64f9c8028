// Reads a constant as the bytes that it would fill memory with.

import { memberOffset } from "../../../../analysis/address.ts";
import {
  type Constant,
  ConstantAggregate,
  ConstantFloat,
  ConstantInt,
  constantInt,
  ConstantZero,
  Undef,
} from "../../../../ir/constants.ts";
import type { DataLayout } from "../../../../ir/target/data_layout.ts";
import { memberType, scalarBits } from "../../../../ir/types.ts";

/** Far more than a shader may have. */
const MAX_BYTES = 2 ** 24;

/** A vector of integers as one integer, lane 0 lowest. Undefined when a lane is an expression. */
export function packLanes({ elements, type }: ConstantAggregate): Constant | undefined {
  const width = scalarBits(type);
  let bits = 0n;
  for (const [at, lane] of elements.entries()) {
    if (lane instanceof ConstantInt) bits |= lane.value << BigInt(at * width);
    else if (!(lane instanceof Undef)) return undefined;
  }
  return constantInt(type.context.integer(elements.length * width), bits);
}

/** Padding and undefined bytes are zero. Undefined when it is too large, or a part is an address. */
export function bytesOfConstant(whole: Constant, layout: DataLayout): Uint8Array | undefined {
  if (layout.allocSize(whole.type) > MAX_BYTES) return undefined;
  const bytes = new Uint8Array(layout.allocSize(whole.type));
  const write = (constant: Constant, offset: number): boolean => {
    const { type } = constant;
    if (constant instanceof ConstantAggregate) {
      const stride = layout.allocSize(memberType(type, 0)!);
      if (type.kind === "vector" && layout.sizeInBits(type.element) !== 8 * stride) {
        const packed = packLanes(constant);
        return packed !== undefined && write(packed, offset);
      }
      return constant.elements.every((part, at) =>
        write(part, offset + memberOffset(type, at, layout))
      );
    }
    if (constant instanceof ConstantInt || constant instanceof ConstantFloat) {
      let bits = constant instanceof ConstantInt ? constant.value : constant.bits;
      for (let at = offset; bits > 0n; bits >>= 8n) bytes[at++] = Number(bits & 0xFFn);
      return true;
    }
    return constant instanceof ConstantZero || constant instanceof Undef;
  };
  return write(whole, 0) ? bytes : undefined;
}

export function littleEndian(bytes: Uint8Array): bigint {
  return bytes.reduceRight((value, byte) => value << 8n | BigInt(byte), 0n);
}
