// Rules that follow a lane or a field back to where it was put in.

import { holdsHandles } from "../../../../analysis/handles.ts";
import { Builder } from "../../../../edit/builder.ts";
import { integerOf, poison } from "../../../../ir/constants.ts";
import {
  ExtractElement,
  ExtractValue,
  InsertElement,
  InsertValue,
  Select,
  ShuffleVector,
} from "../../../../ir/instructions.ts";
import { isScalable, memberCount } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";

export function simplifyExtractElement(at: ExtractElement): Value | undefined {
  let vector = at.operand(0);
  let lane = integerOf(at.operand(1));
  if (lane === undefined || isScalable(vector.type) || lane >= memberCount(vector.type)) {
    return undefined;
  }
  for (;;) {
    const inserted = vector instanceof InsertElement ? integerOf(vector.operand(2)) : undefined;
    if (vector instanceof InsertElement && inserted !== undefined) {
      if (inserted === lane) return vector.operand(1);
      vector = vector.operand(0);
    } else if (vector instanceof ShuffleVector) {
      const chosen: number = vector.mask[lane];
      const length = memberCount(vector.operand(0).type);
      if (chosen < 0) return poison(at.type);
      [vector, lane] = [vector.operand(chosen < length ? 0 : 1), chosen % length];
    } else break;
  }
  const build = Builder.before(at);
  return vector === at.operand(0) ? undefined : build.extractElement(vector, build.i32(lane));
}

/** A vector that is put together, in order, from all the lanes of another is that other. */
export function simplifyInsert(at: InsertElement): Value | undefined {
  const last = at.operand(1);
  const source = last instanceof ExtractElement ? last.operand(0) : undefined;
  if (source?.type !== at.type || isScalable(at.type)) return undefined;
  let step: Value = at;
  for (let lane = memberCount(at.type) - 1; lane >= 0; lane--) {
    if (!(step instanceof InsertElement) || integerOf(step.operand(2)) !== lane) return undefined;
    const element = step.operand(1);
    const isCopy = element instanceof ExtractElement && element.operand(0) === source &&
      integerOf(element.operand(1)) === lane;
    if (!isCopy) return undefined;
    step = step.operand(0);
  }
  return source;
}

export function simplifyExtractValue(at: ExtractValue): Value | undefined {
  let aggregate = at.operand(0);
  let path = at.indices;
  while (aggregate instanceof InsertValue && path.length > 0) {
    const { indices } = aggregate;
    const differs = indices.some((index, depth) => depth < path.length && index !== path[depth]);
    if (!differs && indices.length > path.length) break;
    if (!differs) path = path.slice(indices.length);
    aggregate = aggregate.operand(differs ? 0 : 1);
  }
  if (path.length === 0) return aggregate;
  // A choice of resources can be lowered only where it is one of handles.
  if (aggregate instanceof Select && holdsHandles(aggregate.type)) {
    const build = Builder.before(at);
    const [ifTrue, ifFalse] = [aggregate.ifTrue, aggregate.ifFalse].map((side) => {
      const member = build.extractValue(side, path);
      return member instanceof ExtractValue && simplifyExtractValue(member) || member;
    });
    return build.select(aggregate.condition, ifTrue, ifFalse);
  }
  return aggregate === at.operand(0) ? undefined : Builder.before(at).extractValue(aggregate, path);
}
