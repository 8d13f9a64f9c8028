// Whether what one run left is allowed by what the other left, and how to show it if it is not.

import type { Bytes } from "../../../support/bytes.ts";
import { Memory, Shadow } from "../machine/memory.ts";
import { Registers, State } from "../machine/registers.ts";
import type { Field } from "../prepare/scalars.ts";
import type { View } from "../resources/resource.ts";
import { type Contents, copyVariable, type Inputs, sizeOf } from "./inputs.ts";
import type { Outputs } from "./observer.ts";

/** What differs, and the two values as text. */
export interface Difference {
  readonly what: Bytes;
  readonly before: Bytes;
  readonly after: Bytes;
}

/** The most scalars of one value that are shown. */
const SHOWN = 16;

const scratch = new Registers();
scratch.allocate(1);

/** Reads plain bytes into the scratch cell, whatever kind of memory holds them. */
function loadRaw(memory: Memory, at: number, size: number): void {
  const plain = new Memory("", size);
  plain.copy(0, memory, at, size);
  plain.load(scratch, 0, 0, size, 0);
}

/** For the inexact float that a byte belongs to. If only a part of it is left, anything goes. */
function isTooFar(before: Memory, after: Memory, at: number): boolean {
  for (let start = at; start > at - 8; start--) {
    const float = before.inexactAt(start);
    if (!float || start + float.size <= at) continue;
    const [wanted, got] = [before, after].map((memory) => {
      loadRaw(memory, start, float.size);
      return scratch.float(0, 8 * float.size);
    });
    const isClose = Object.is(wanted, got) || Math.abs(wanted - got) <= float.error;
    return !isClose || scratch.states[0] !== State.defined;
  }
  return false;
}

/** Whether a byte of the second run is not allowed by that of the first. */
export type Rule = (before: Memory, after: Memory, at: number) => boolean;

const marksAt = ({ shadow }: Memory, at: number): number => shadow?.[at] ?? 0;

export const changesValue: Rule = (before, after, at) => {
  const [old, now] = [marksAt(before, at), marksAt(after, at)];
  if (old & Shadow.inexact) return now & Shadow.poison ? true : isTooFar(before, after, at);
  const known = old & Shadow.poison ? 0 : ~old & 0xFF;
  return (known & (now & Shadow.poison ? 0xFF : now | before.bytes[at] ^ after.bytes[at])) !== 0;
};

/** Poison is worse than an undefined value: it spreads to all that is computed from it. */
export const changesValueOrAddsPoison: Rule = (before, after, at) =>
  (marksAt(after, at) & ~marksAt(before, at) & Shadow.poison) !== 0 ||
  changesValue(before, after, at);

export const losesDefinition: Rule = (before, after, at) =>
  marksAt(before, at) === 0 && (marksAt(after, at) & (Shadow.poison | Shadow.unknown)) !== 0;

function firstChange(before: Memory, after: Memory, rule: Rule): number | undefined {
  for (let at = 0; at < before.size; at++) {
    const isSame = before.bytes[at] === after.bytes[at] && !marksAt(after, at);
    if (!isSame && rule(before, after, at)) return at;
  }
}

function scalarText(memory: Memory, { type, offset }: Field): string {
  if (offset + sizeOf(type) > memory.size) return "nothing";
  loadRaw(memory, offset, sizeOf(type));
  const [state, bits] = [scratch.states[0], scratch.longs[0]];
  if (state === State.poison) return "poison";
  if (state === State.unknown) return "undef";
  if (type.kind === "pointer") return bits === 0n ? "null" : `address 0x${bits.toString(16)}`;
  if (type.kind === "integer") {
    return String(type.bits === 1 ? bits : BigInt.asIntN(type.bits, bits));
  }
  const value = scratch.float(0, type.bits);
  if (Number.isNaN(value)) return `nan (0x${bits.toString(16)})`;
  if (Object.is(value, -0)) return "-0";
  // The fewest digits that give the same value back.
  for (let digits = 1;; digits++) {
    const short = Number(value.toPrecision(digits));
    scratch.setFloat(0, type.bits, short);
    if (scratch.longs[0] === bits) return String(short);
  }
}

/** Some scalars, among them the one at a byte. */
function contentsText({ memory, fields }: Contents, at = 0): string {
  const index = Math.max(0, fields.findLastIndex(({ offset }) => offset <= at));
  const start = index - index % SHOWN;
  const texts = fields.slice(start, start + SHOWN).map((field) => scalarText(memory, field));
  if (fields.length === 1) return texts[0];
  return `[${start > 0 ? "..., " : ""}${texts.join(", ")}` +
    `${start + SHOWN < fields.length ? ", ..." : ""}]`;
}

function compare(
  name: Bytes,
  before: Contents | undefined,
  after: Contents | undefined,
  rule: Rule,
): Difference | undefined {
  if (!before || !after) {
    const [old, now] = [before, after].map((side) => side ? contentsText(side) : "none");
    return { what: name, before: old, after: now };
  }
  if (before.memory.size !== after.memory.size) {
    const reshaped = { ...before, memory: new Memory(name, before.memory.size) };
    copyVariable(before, reshaped);
    copyVariable(after, reshaped);
    after = reshaped;
  }
  const at = firstChange(before.memory, after.memory, rule);
  if (at === undefined) return undefined;
  const what = before.fields.length > SHOWN ? `${name}, at byte ${at}` : name;
  return {
    what,
    before: contentsText(before, at),
    after: contentsText({ ...before, memory: after.memory }, at),
  };
}

function viewText({ kind, stride, format }: View): Bytes {
  if (format) {
    return `${kind} of ${8 * format.channelSize}-bit ` +
      (format.numbers === "float" ? "floats" : "integers");
  }
  return stride ? `${kind} of ${stride}-byte elements` : kind;
}

export function differenceOf(
  before: Outputs,
  after: Outputs,
  inputs: Inputs,
  rule: Rule,
): Difference | undefined {
  for (const [name, view] of before.views) {
    const [old, now] = [view, after.views.get(name) ?? view].map(viewText);
    if (old !== now) return { what: `the type of ${name}`, before: old, after: now };
    if (view.isGloballyCoherent && after.views.get(name)?.isGloballyCoherent === false) {
      return { what: `the type of ${name}`, before: `globallycoherent ${old}`, after: now };
    }
  }
  for (const kind of ["values", "memories", "variables"] as const) {
    for (const name of new Set([...before[kind].keys(), ...after[kind].keys()])) {
      const unchanged = kind === "memories" ? inputs.contents.get(name) : undefined;
      const [old, now] = [before, after].map((side) => side[kind].get(name) ?? unchanged);
      const difference = (kind !== "variables" || (old && now)) && compare(name, old, now, rule);
      if (difference) return difference;
    }
  }
}

/** A line for each input. */
export function inputLines({ contents }: Inputs): Bytes[] {
  return [...contents].map(([name, given]) => `${name} = ${contentsText(given)}`);
}
