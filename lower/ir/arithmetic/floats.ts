// Floats are held as bits, since a JavaScript number loses a NaN's payload and cannot hold the
// wide formats. These conversions serve the formats that fit in a double.

/** The keyword of a floating-point type. */
export type FloatFormat =
  | "half"
  | "bfloat"
  | "float"
  | "double"
  | "x86_fp80"
  | "fp128"
  | "ppc_fp128";

/** A format whose every value is also a double. */
export type NarrowFormat = "half" | "bfloat" | "float" | "double";

const view = new DataView(new ArrayBuffer(8));

export function isNarrow(format: FloatFormat): format is NarrowFormat {
  return format === "float" || format === "double" || format === "half" || format === "bfloat";
}

/** The number that the bits stand for. */
export function floatFromBits(format: NarrowFormat, bits: bigint): number {
  switch (format) {
    case "double":
      view.setBigUint64(0, bits);
      return view.getFloat64(0);
    case "half":
      view.setUint16(0, Number(bits));
      return view.getFloat16(0);
    default:
      view.setUint32(0, Number(format === "bfloat" ? bits << 16n : bits));
      return view.getFloat32(0);
  }
}

const QUIET_NAN: Readonly<Record<NarrowFormat, bigint>> = {
  half: 0x7E00n,
  bfloat: 0x7FC0n,
  float: 0x7FC00000n,
  double: 0x7FF8000000000000n,
};

/** The bits of the nearest value in the format, ties to even. */
export function floatToBits(format: NarrowFormat, value: number): bigint {
  if (Number.isNaN(value)) return QUIET_NAN[format];
  switch (format) {
    case "double":
      view.setFloat64(0, value);
      return view.getBigUint64(0);
    case "float":
      view.setFloat32(0, value);
      return BigInt(view.getUint32(0));
    case "half":
      view.setFloat16(0, value);
      return BigInt(view.getUint16(0));
    case "bfloat":
      return BigInt(bfloatBits(value));
  }
}

function bfloatBits(value: number): number {
  view.setFloat32(0, value);
  const single = view.getUint32(0);
  const truncated = single >>> 16;
  // Rounding to single may itself have made the tie, so the original value breaks it.
  const excess = (single & 0xFFFF) - 0x8000 || Math.abs(value) - Math.abs(view.getFloat32(0));
  return excess > 0 || (excess === 0 && truncated % 2 === 1) ? truncated + 1 : truncated;
}
