// Bit fields and copies of bytes reach a resource as integers of any width, but its ops move only
// whole units. Such an access is made on the units that it touches.

import { isNativeWidth } from "../../../dxil/native_widths.ts";
import { isBuffer } from "../../../dxil/resources/handle_type.ts";
import { integerOf } from "../../../ir/constants.ts";
import { laneCount, scalarBits, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { bitsAt, type Piece, pieceOf } from "../../../edit/bits.ts";
import type { AccessSite, Transfers } from "./access_site.ts";
import { add, byteTerm, inBytes, variesBy } from "./offsets.ts";

const OP_WIDTHS: readonly number[] = [16, 32, 64];

/** The units that an access touches, and how many bits of the first it leaves out. */
interface Span {
  readonly unit: Type;
  readonly sites: readonly AccessSite[];
  readonly skipped: number;
}

/** Transfers that also take the numbers which the resource's ops do not. */
export function withOddWidths(plain: Transfers): Transfers {
  return {
    load(site, type, name): Value {
      if (fits(site, type)) return plain.load(site, type, name);
      const { build } = site;
      const joined = (parts: Value[], skipped: number): Value => {
        const row = parts.map((part) => pieceOf(build, part));
        return build.cast("bitcast", bitsAt(build, row, skipped, integerOfSameSize(type)), type);
      };
      if (!variesBy(site.terms, unitBytes(site))) {
        const length = build.module.layout.storeSize(type);
        return joined(Array.from({ length }, (_, at) => loadByte(plain, site, at)), 0);
      }
      const { unit, sites, skipped } = spanOf(site, type);
      return joined(sites.map((each) => plain.load(each, unit, name)), skipped);
    },

    store(site, value): void {
      if (fits(site, value.type)) return plain.store(site, value);
      const { build } = site;
      const { unit, sites, skipped } = spanOf(site, value.type);
      const bytes = build.context.integer(8 * build.module.layout.storeSize(value.type));
      const own = build.cast(
        "zext",
        build.cast("bitcast", value, integerOfSameSize(value.type)),
        bytes,
      );
      const width = scalarBits(unit);
      const spare = sites.length * width - skipped - scalarBits(bytes);
      const kept = (at: AccessSite, start: number, count: number): Piece[] => {
        if (count === 0) return [];
        const old = [pieceOf(build, plain.load(at, unit, ""))];
        return [{ value: bitsAt(build, old, start, unit, count), width: count }];
      };
      const row = [
        ...kept(sites[0], 0, skipped),
        pieceOf(build, own),
        ...kept(sites.at(-1)!, width - spare, spare),
      ];
      sites.forEach((each, at) => plain.store(each, bitsAt(build, row, at * width, unit)));
    },
  };
}

function integerOfSameSize(type: Type): Type {
  return type.context.integer(scalarBits(type) * laneCount(type));
}

function fits({ resource: { typed, contained } }: AccessSite, type: Type): boolean {
  const lane = typed && scalarBits(contained!);
  if (lane === undefined) return OP_WIDTHS.includes(scalarBits(type));
  return lane === scalarBits(type) || !OP_WIDTHS.includes(lane);
}

function unitBytes({ build, resource: { kind, typed, contained } }: AccessSite): number {
  // A unit of 16 bits spares a neighbour of that size, which another thread may write.
  const least = isBuffer(kind) && isNativeWidth(16, build.module) ? 16 : 32;
  return (typed ? scalarBits(contained!) : least) / 8;
}

/** The bytes that the index itself adds, if it counts bytes. One that varies is of whole units. */
function indexBytes({ resource: { kind }, index }: AccessSite): number {
  return kind === "CBuffer" || kind === "RawBuffer" ? integerOf(index) ?? 0 : 0;
}

/** For a pointer that was chosen among several, so that its place within a unit is not known. */
function loadByte(plain: Transfers, site: AccessSite, at: number): Value {
  const { build, terms } = site;
  const bytes = unitBytes(site);
  const offset = inBytes(build, [{ bytes: at }, ...terms]);
  const whole = add(build, offset, build.i32(indexBytes(site)));
  const within = build.binary("and", whole, build.i32(bytes - 1));
  const start = { ...site, terms: [byteTerm(build.binary("sub", offset, within))] };
  const unit = plain.load(start, build.context.integer(8 * bytes), "");
  const shift = build.resize(build.binary("shl", within, build.i32(3)), unit.type, "zext");
  return build.cast("trunc", build.binary("lshr", unit, shift), build.context.i8);
}

function spanOf(site: AccessSite, type: Type): Span {
  const { build: { module, context }, resource: { kind }, terms } = site;
  const bytes = unitBytes(site);
  if (!variesBy(terms, bytes)) {
    throw new Refusal(`an index into a ${kind} must move by whole units of ${bytes} bytes`);
  }
  const known = terms.reduce((sum, term) => term.index ? sum : sum + term.bytes, indexBytes(site));
  const skipped = (known % bytes + bytes) % bytes;
  const length = Math.ceil((skipped + module.layout.storeSize(type)) / bytes);
  const siteAt = (_: unknown, at: number): AccessSite => ({
    ...site,
    terms: [{ bytes: at * bytes - skipped }, ...terms],
  });
  return {
    unit: context.integer(8 * bytes),
    sites: Array.from({ length }, siteAt),
    skipped: 8 * skipped,
  };
}
