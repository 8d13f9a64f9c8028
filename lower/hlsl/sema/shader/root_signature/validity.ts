// Whether the values of a root signature are valid, each alone and together.

import type { Sema } from "../../context.ts";
import { type Clause, type Form, operandOf } from "./forms.ts";

const LAST_REGISTER = 0xfffffffe;
/** Of a count, that it is unbounded; of an offset, that it appends. */
const isOpen = (value: number): boolean => value >>> 0 === 0xffffffff;

const BOUNDS: Readonly<Record<string, readonly [least: number, most: number]>> = {
  register: [0, LAST_REGISTER],
  space: [0, 0xffffffef],
  maxanisotropy: [0, 16],
};
const BIAS_BOUNDS = [-16, Math.fround(15.99)];

const DESCRIPTORS_VOLATILE = 0x1;
const DATA_VOLATILE = 0x2;
const DATA_STATIC = 0x8;
const DATA_FLAGS = 0xe;
const DESCRIPTOR_FLAGS = 0x10001;

const VISIBILITIES = [
  "All",
  "Vertex",
  "Hull",
  "Domain",
  "Geometry",
  "Pixel",
  "Amplification",
  "Mesh",
];

export function checkClauses(sema: Sema, clauses: readonly Clause[]): void {
  const ranges: Range[] = [];
  for (const clause of clauses.filter(({ form }) => form.kind !== "RootFlags")) {
    const isTable = clause.form.kind === "DescriptorTable";
    if (isTable) checkTable(sema, clause);
    for (const part of isTable ? clause.ranges : [clause]) {
      checkValues(sema, part);
      const count = isTable ? operandOf(part, "numdescriptors") : 1;
      const first = operandOf(part, "register");
      if (count !== 0) {
        ranges.push({
          clause: part,
          visibility: operandOf(clause, "visibility"),
          first,
          last: isOpen(count) ? Infinity : first + count - 1,
        });
      }
    }
  }
  const bySpace = Map.groupBy(
    ranges,
    ({ clause }) => clause.form.letter + operandOf(clause, "space"),
  );
  for (const group of bySpace.values()) checkOverlaps(sema, group);
}

function checkValues({ reporter, options }: Sema, { form, given, where }: Clause): void {
  for (const [name, value] of given) {
    const [least, most] = BOUNDS[name] ?? [value, value];
    if (value < least || value > most) reporter.report("rootValueOutOfRange", where, least, most);
  }
  if (given.get("numdescriptors") === 0) {
    reporter.report("rootValueOutOfRange", where, 1, LAST_REGISTER);
  }
  const bias = Math.fround(given.get("miplodbias") ?? 0);
  if (bias < BIAS_BOUNDS[0] || bias > BIAS_BOUNDS[1]) {
    reporter.report(
      "rootValueOutOfRange",
      where,
      ...BIAS_BOUNDS.map((bound) => bound.toFixed(2)),
    );
  }
  const flags = given.get("flags");
  const minor = options.rootSignatureMinor;
  if (flags !== undefined && !allowsFlags(form, flags, minor)) {
    reporter.report("badRootFlags", where, minor);
  }
}

function allowsFlags({ kind }: Form, flags: number, minor: number): boolean {
  if (kind === "StaticSampler") return true;
  const isRange = !kind.startsWith("Root");
  const possible = (isRange ? DESCRIPTOR_FLAGS : 0) | (kind === "Sampler" ? 0 : DATA_FLAGS);
  if (minor === 0) return flags === (possible & (DESCRIPTORS_VOLATILE | DATA_VOLATILE));
  const hasSeveral = (mask: number): boolean => ((flags & mask) & ((flags & mask) - 1)) !== 0;
  return (flags & ~possible) === 0 &&
    ![DATA_FLAGS, DESCRIPTOR_FLAGS, DESCRIPTORS_VOLATILE | DATA_STATIC].some(hasSeveral);
}

function checkTable({ reporter }: Sema, { ranges, where }: Clause): void {
  if (new Set(ranges.map(({ form }) => form.kind === "Sampler")).size > 1) {
    reporter.report("mixedTable", where);
  }
  let next = 0;
  for (const range of ranges) {
    const [count, offset] = [operandOf(range, "numdescriptors"), operandOf(range, "offset")];
    const start = isOpen(offset) ? next : offset;
    if (start === Infinity) return reporter.report("appendsToUnbounded", range.where);
    next = isOpen(count) ? Infinity : start + count;
    if (!isOpen(count) && next > 2 ** 32) {
      reporter.report("tableOverflows", range.where, start, next - 1);
    }
  }
}

interface Range {
  readonly clause: Clause;
  readonly visibility: number;
  readonly first: number;
  readonly last: number;
}

function rangeText({ clause, first, last }: Range): string {
  return `${clause.form.letter}[${first};${last === Infinity ? "unbounded)" : `${last}]`}`;
}

/** @param ranges Those of one kind of register and one space. */
function checkOverlaps({ reporter }: Sema, ranges: readonly Range[]): void {
  const furthest = new Map<number, Range>();
  for (
    const range of ranges.toSorted((a, b) => a.first - b.first || Math.sign(a.last - b.last) || 0)
  ) {
    const { clause, visibility, first, last } = range;
    const other = [...furthest.values()].find((other) =>
      other.last >= first &&
      (other.visibility === visibility || other.visibility === 0 || visibility === 0)
    );
    if (other) {
      reporter.report(
        "rangesOverlap",
        clause.where,
        rangeText(range),
        rangeText(other),
        operandOf(clause, "space"),
        VISIBILITIES[visibility || other.visibility],
      );
      reporter.report("overlappingRange", other.clause.where);
    }
    if (last > (furthest.get(visibility)?.last ?? -1)) furthest.set(visibility, range);
  }
}
