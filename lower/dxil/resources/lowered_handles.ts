// What a DXIL handle stands for, once op lowering has made it.

import { type Constant, elementOf, integerOf } from "../../ir/constants.ts";
import { Call } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import type { Analysis, PassContext } from "../../manager/pass.ts";
import { calledOp } from "../ops/spec_types.ts";
import { IS_UAV } from "./annotation.ts";
import { RESOURCE_CLASSES, RESOURCE_KINDS, type ResourceKind } from "./handle_type.ts";
import { type Resource, RESOURCES } from "./resource_map.ts";

export interface HandleDescription {
  readonly kind: ResourceKind;
  readonly isUav: boolean;
  /** Of an element of a typed buffer or a texture. */
  readonly lanes: number;
  /** Absent for one from a descriptor heap. */
  readonly resource?: Resource;
}

/** The resources by their class and ID, and by their class, space and first register. */
const RESOURCE_INDEX: Analysis<ReadonlyMap<string, Resource>> = {
  name: "lowlit-resource-index",
  run: (context) =>
    new Map(
      context.analysis(RESOURCES).all.flatMap((resource) => {
        const { id, space, lowerBound, handle } = resource;
        const code = RESOURCE_CLASSES.indexOf(handle.resourceClass);
        return [[`${code} ${id}`, resource], [`${code} ${space} ${lowerBound}`, resource]] as const;
      }),
    ),
};

/** Undefined unless the handle comes straight from the op that makes or annotates it. */
export function describeHandle(handle: Value, context: PassContext): HandleDescription | undefined {
  const [name, first, second] = operationOf(handle);
  const find = (...key: (number | undefined)[]): Resource | undefined =>
    context.analysis(RESOURCE_INDEX).get(key.join(" "));
  if (name === "CreateHandle") {
    const resource = find(integerOf(first), integerOf(second));
    if (!resource) return undefined;
    const { kind, resourceClass, typed } = resource.handle;
    return { kind, isUav: resourceClass === "UAV", lanes: typed?.count ?? 0, resource };
  }
  if (name !== "AnnotateHandle") return undefined;
  const [basics = 0, details = 0] = wordsOf(second);
  const [maker, binding] = operationOf(first);
  const [lowerBound, , space, code] = maker === "CreateHandleFromBinding" ? wordsOf(binding) : [];
  return {
    kind: RESOURCE_KINDS[basics & 0xFF] ?? "Invalid",
    isUav: (basics & IS_UAV) !== 0,
    lanes: details >> 8 & 0xFF,
    resource: find(code, space, lowerBound),
  };
}

function operationOf(value: Value): [name: string | undefined, ...operands: Value[]] {
  return value instanceof Call ? [calledOp(value)?.name, ...value.args.slice(1)] : [undefined];
}

function wordsOf(struct: Value): (number | undefined)[] {
  return [0, 1, 2, 3].map((index) => integerOf(elementOf(struct as Constant, index)));
}
