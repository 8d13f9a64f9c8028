// A constant buffer is read a row at a time. Arrays are padded to whole rows, so the place within
// the row is nearly always known, and only a merge of pointers or a variable lane makes it vary.

import { CBUFFER_ROW_BYTES, lanesPerRow } from "../../../dxil/ops/op_types.ts";
import { loadRow } from "../../../dxil/resources/buffer_call.ts";
import { poison } from "../../../ir/constants.ts";
import { laneCount, scalarBits, scalarOf, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { add, byteTerm, divide, inBytes, type Term, variesBy } from "./offsets.ts";
import type { AccessSite, Transfers } from "./access_site.ts";

export const CONSTANT_BUFFER: Transfers = {
  load(site, type, name): Value {
    const { build, index } = site;
    if (![16, 32, 64].includes(scalarBits(type))) {
      throw new Refusal("a constant buffer holds only 16-bit, 32-bit and 64-bit numbers");
    }
    // In the order in which LLVM adds them up.
    const terms = [...site.terms.slice(1), byteTerm(index), ...site.terms.slice(0, 1)];
    const read = variesBy(terms, CBUFFER_ROW_BYTES) ? readKnownSlots : readVaryingSlots;
    const lanes = read(site, terms, scalarOf(type), laneCount(type), name);
    if (type.kind !== "vector") return lanes[0];
    return lanes.reduce(
      (vector, lane, at) => build.insertElement(vector, lane, build.i32(at), `${name}.upto${at}`),
      poison(type),
    );
  },

  store(): void {
    throw new Refusal("a constant buffer cannot be written to");
  },
};

function readKnownSlots(
  { build, handle }: AccessSite,
  terms: Term[],
  scalar: Type,
  count: number,
  name: string,
): Value[] {
  const { units: firstRow, remainder } = divide(build, terms, CBUFFER_ROW_BYTES);
  const firstSlot = remainder * 8 / scalarBits(scalar);
  if (!Number.isInteger(firstSlot)) {
    throw new Refusal("a number in a constant buffer must be aligned to its size");
  }
  const slots = lanesPerRow(scalar);
  const rows: Value[] = [];
  return Array.from({ length: count }, (_, lane) => {
    const row = Math.floor((firstSlot + lane) / slots);
    rows[row] ??= loadRow(build, handle, add(build, firstRow, build.i32(row)), scalar, name);
    return build.extractValue(rows[row], [(firstSlot + lane) % slots], `${name}.extract`);
  });
}

function readVaryingSlots(
  { build, handle }: AccessSite,
  terms: Term[],
  scalar: Type,
  count: number,
  name: string,
): Value[] {
  const start = inBytes(build, terms);
  const bytes = scalarBits(scalar) / 8;
  return Array.from({ length: count }, (_, lane) => {
    const offset = add(build, start, build.i32(lane * bytes));
    const number = build.binary("lshr", offset, build.i32(Math.log2(CBUFFER_ROW_BYTES)));
    const row = loadRow(build, handle, number, scalar, name);
    const within = build.binary("and", offset, build.i32(CBUFFER_ROW_BYTES - 1));
    let value = build.extractValue(row, [0]);
    for (let slot = 1; slot < lanesPerRow(scalar); slot++) {
      const isHere = build.compare("eq", within, build.i32(slot * bytes));
      value = build.select(isHere, build.extractValue(row, [slot]), value);
    }
    return value;
  });
}
