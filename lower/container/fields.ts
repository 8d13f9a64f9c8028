// The fixed records of a container. One layout says how a record is read from bytes and written to
// them, and how it is shown in YAML and parsed from that. Every field is held as a number.

import type { Bytes } from "../../support/bytes.ts";
import { shortFloat } from "../../support/float_text.ts";
import { floatFromBits, floatToBits } from "../ir/arithmetic/floats.ts";
import type { Cursor } from "./cursor.ts";
import { hex, type Mapping, type Scalar } from "./yaml/document.ts";
import type { YamlNode } from "./yaml/node.ts";

export interface Field {
  /** Fields are packed from the lowest bit up. */
  readonly bits: number;
  /** In YAML. By default it is the field's name with a capital; `false` leaves the field out. */
  readonly key?: string | false;
  /** The value when YAML gives none. Without one, the key is required. */
  readonly initial?: number;
  readonly isFloat?: boolean;
  /** For a field that may hold only these codes. */
  readonly codes?: { readonly names: Names; readonly noun: string };
  /** For a set of flags, each of which is a key of its own that shows only when it is set. */
  readonly flags?: Readonly<Record<string, number>>;
  show(value: number): Scalar;
  parse(node: YamlNode): number;
}

/** A record's fields in the order of their bits. */
export type Layout = Readonly<Record<string, Field>>;
export type Values<Fields extends Layout> = { readonly [Name in keyof Fields]: number };
/** Names by their codes. */
export type Names = Readonly<Record<number, string | undefined>>;

export function unsigned(bits: number): Field {
  const width = Math.max(bits, 8);
  return { bits, show: (value) => value, parse: (node) => node.unsigned(width) % 2 ** bits };
}

export const U8: Field = unsigned(8);
export const U16: Field = unsigned(16);
export const U32: Field = unsigned(32);

export const FLOAT: Field = {
  bits: 32,
  isFloat: true,
  show: shortFloat,
  parse(node) {
    const text = node.text().replace(/^([-+]?)inf(inity)?$/i, "$1Infinity");
    const isValid = /^[-+]?nan$/i.test(text) || (text !== "" && !Number.isNaN(Number(text)));
    return isValid ? Number(text) : node.fail("invalid floating point number");
  },
};

/** Padding, or a number that the writer works out. */
export function hidden(bits: number): Field {
  return { ...unsigned(bits), key: false };
}

export function hexadecimal(bits: number): Field {
  return { ...unsigned(bits), show: hex };
}

export const BIT: Field = { bits: 1, show: Boolean, parse: (node) => Number(node.boolean()) };

/** A code that shows as its name, if it has one. */
export function named(bits: number, names: Names): Field {
  return {
    bits,
    show: (code) => names[code] ?? code,
    parse(node) {
      const text = node.text();
      const code = Object.keys(names).find((code) => names[Number(code)] === text);
      return code === undefined ? node.fail("unknown enumerated scalar") : Number(code);
    },
  };
}

/** A code that must have a name. */
export function enumerated(bits: number, names: Names, noun: string): Field {
  return { ...named(bits, names), codes: { names, noun } };
}

export function flagSet(flags: Readonly<Record<string, number>>): Field {
  return { ...U32, flags };
}

/** Flags whose names are in the order of their bits. */
export function bitsNamed(names: readonly string[]): Record<string, number> {
  return Object.fromEntries(names.map((name, bit) => [name, 2 ** bit]));
}

/** The size of a record in bytes. */
export function sizeOf(layout: Layout): number {
  return Object.values(layout).reduce((sum, { bits }) => sum + bits, 0) / 8;
}

export function readFields<Fields extends Layout>(cursor: Cursor, layout: Fields): Values<Fields> {
  const values: Record<string, number> = {};
  let [pending, width] = [0, 0];
  for (const [name, { bits, isFloat, codes }] of Object.entries(layout)) {
    for (; width < bits; width += 8) pending += cursor.unsigned(1) * 2 ** width;
    const value = pending % 2 ** bits;
    [pending, width] = [Math.floor(pending / 2 ** bits), width - bits];
    if (codes && codes.names[value] === undefined) cursor.fail(`${value} is no ${codes.noun}`);
    values[name] = isFloat ? floatFromBits("float", BigInt(value)) : value;
  }
  return values as Values<Fields>;
}

/** A field without a value is 0. */
export function writeFields<Fields extends Layout>(
  layout: Fields,
  values: Partial<Values<Fields>>,
): Bytes {
  let bytes = "";
  let [pending, width] = [0, 0];
  for (const [name, { bits, isFloat }] of Object.entries(layout)) {
    const value = values[name] ?? 0;
    pending += (isFloat ? Number(floatToBits("float", value)) : (value >>> 0) % 2 ** bits) *
      2 ** width;
    for (width += bits; width >= 8; width -= 8) {
      bytes += String.fromCharCode(pending % 256);
      pending = Math.floor(pending / 256);
    }
  }
  return bytes;
}

/** @param first The fields that YAML shows before the others, in its order. */
export function showFields<Fields extends Layout>(
  layout: Fields,
  values: Partial<Values<Fields>>,
  first: readonly (keyof Fields & string)[] = [],
): Mapping {
  const shown: Record<string, Scalar> = {};
  for (const name of new Set([...first, ...Object.keys(layout)])) {
    const { key = capitalized(name), flags, show } = layout[name];
    const value = values[name] ?? 0;
    if (!flags && key) shown[key] = show(value);
    for (const [flag, mask] of Object.entries(flags ?? {})) if (value & mask) shown[flag] = true;
  }
  return shown;
}

/** @param computed The values of fields that YAML need not give. */
export function parseFields<Fields extends Layout>(
  mapping: YamlNode,
  layout: Fields,
  computed: Partial<Values<Fields>> = {},
): Values<Fields> {
  const values = Object.entries(layout).map(([name, field]) => {
    const { key = capitalized(name), flags, codes, parse } = field;
    const initial = computed[name] ?? field.initial;
    if (flags) {
      const set = Object.entries(flags).filter(([flag]) => mapping.optional(flag)?.boolean());
      return [name, set.reduce((all, [, mask]) => all | mask, 0)];
    }
    const node = key && (initial === undefined ? mapping.required(key) : mapping.optional(key));
    if (!node) return [name, initial ?? 0];
    const value = parse(node);
    if (codes && codes.names[value] === undefined) node.fail(`${value} is no ${codes.noun}`);
    return [name, value];
  });
  return Object.fromEntries(values);
}

function capitalized(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}
