// Follows each pointer into a resource from where it is made to where it is used. The order is
// LLVM's, since it decides the order of the new declarations.

import { addressOf, offsetOf } from "../../../analysis/address.ts";
import { isMerge } from "../../../analysis/merges.ts";
import { Builder } from "../../../edit/builder.ts";
import { GetElementPtr, type Instruction } from "../../../ir/instructions.ts";
import type { Use, Value } from "../../../ir/value.ts";
import { byteTerm, inBytes, type Term } from "./offsets.ts";

/** Longer sums are added up where they arise, so that a long chain is not summed at every use. */
const MAX_TERMS = 8;

/** Where a pointer points. */
export interface Location {
  /** The call that made the first pointer, or the nearest phi or select on the way. */
  readonly root: Instruction;
  /** The offset from the root, the last step first. */
  readonly terms: readonly Term[];
}

/** The pointers into resources in one function. */
export interface Pointers {
  readonly locations: ReadonlyMap<Value, Location>;
  /** Their uses by anything that does not just make another such pointer. */
  readonly uses: readonly Use[];
}

export function tracePointers(sources: readonly Instruction[]): Pointers {
  const locations = new Map<Value, Location>();
  const uses: Use[] = [];
  for (const source of sources) {
    locations.set(source, { root: source, terms: [] });
    const pending = source.uses();
    for (let use = pending.pop(); use; use = pending.pop()) {
      const user = use.user as Instruction;
      const location = derive(user, locations.get(use.value)!);
      if (!location) uses.push(use);
      if (!location || locations.has(user)) continue;
      locations.set(user, location);
      for (const next of user.uses()) pending.push(next);
    }
  }
  return { locations, uses };
}

function derive(user: Instruction, from: Location): Location | undefined {
  if (user.type.kind !== "pointer") return undefined;
  if (isMerge(user)) return { root: user, terms: [] };
  if (["addrspacecast", "bitcast", "freeze"].includes(user.opcode)) return from;
  if (!(user instanceof GetElementPtr) || !addressOf(user)) return undefined;
  return { ...from, terms: stepOn(user, from.terms) };
}

function stepOn(step: GetElementPtr, earlier: readonly Term[]): Term[] {
  const build = Builder.before(step);
  const { constant, strides } = offsetOf(step, build.module.layout);
  const terms: Term[] = [...strides].map(([index, bytes]) => ({
    bytes,
    index: step.slots.find(({ value }) => value === index),
  }));
  const [latest, ...rest] = earlier;
  if (latest && !latest.index) terms.push({ bytes: constant + latest.bytes }, ...rest);
  else terms.push(...constant === 0 ? [] : [{ bytes: constant }], ...earlier);
  return terms.length > MAX_TERMS ? [byteTerm(inBytes(build, terms))] : terms;
}
