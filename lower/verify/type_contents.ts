// What an aggregate holds at any depth, for the rules on where a type may be stored.

import { isSized } from "../ir/type_rules.ts";
import { isAggregate, isScalable, subtypes, type Type } from "../ir/types.ts";

/** A search that remembers its answers, since structs may share their fields' structs. */
function searchFor(test: (leaf: Type) => boolean): (type: Type) => boolean {
  const answers = new WeakMap<Type, boolean>();
  return function holds(type: Type): boolean {
    if (!isAggregate(type)) return test(type);
    if (!answers.has(type)) answers.set(type, subtypes(type).some(holds));
    return answers.get(type)!;
  };
}

const ANYWHERE = /^(dx\.|spirv\.(?!IntegralConstant$|Literal$))/;
const REGISTER_SIZED = /^(aarch64\.svcount|riscv\.vector\.tuple)$/;

export const holdsScalable: (type: Type) => boolean = searchFor((type) =>
  isScalable(type) || (type.kind === "target" && REGISTER_SIZED.test(type.name))
);

const isSizelessTarget = searchFor((type) =>
  type.kind === "target" && !/^(dx|spirv|amdgcn\.named)\./.test(type.name) &&
  !REGISTER_SIZED.test(type.name)
);

/** Only a struct whose fields are all one type has a size that scales with theirs. */
function isMixedScalable(type: Type): boolean {
  if (type.kind === "array") return isMixedScalable(type.element);
  return type.kind === "struct" && holdsScalable(type) &&
    type.fields.some((field) => field !== type.fields[0] || isAggregate(field));
}

/** Whether values of a type can be in memory. */
export function hasSize(type: Type): boolean {
  const { kind } = type;
  if (kind === "integer" || kind === "float" || kind === "pointer" || kind === "vector") {
    return true;
  }
  return isSized(type) && !isSizelessTarget(type) && !isMixedScalable(type);
}

export const cannotBeLocal: (type: Type) => boolean = searchFor((type) =>
  type.kind === "target" && !ANYWHERE.test(type.name) && !REGISTER_SIZED.test(type.name)
);

export const cannotBeGlobal: (type: Type) => boolean = searchFor((type) =>
  type.kind === "target" && !ANYWHERE.test(type.name) && type.name !== "amdgcn.named.barrier"
);
