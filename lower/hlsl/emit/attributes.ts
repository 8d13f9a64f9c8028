// The attributes that Clang gives functions, results and parameters.

import { type AttributeArgument, type AttributeList, AttributeSet } from "../../ir/attributes.ts";
import { elementOf, isAggregate, isResource } from "../typed/shapes.ts";
import { type Func, SELF } from "../typed/tree.ts";
import { type Type, type Typed, VOID } from "../typed/types.ts";
import { type IrTypes, statedAlign } from "./ir_types.ts";

export function attributeSet(
  words: string,
  args: Record<string, AttributeArgument> = {},
  strings: Record<string, string> = {},
): AttributeSet {
  const plain = words.split(" ").filter(Boolean).map((word) => [word, ""] as const);
  return new AttributeSet(
    new Map<string, AttributeArgument>([...plain, ...Object.entries(args)]),
    new Map(Object.entries(strings)),
  );
}

export const CONVERGENT: AttributeSet = attributeSet("convergent");

export function functionAttributes(
  words: string,
  isFast: boolean,
  strings: Record<string, string> = {},
): AttributeSet {
  return attributeSet(words, {}, {
    ...strings,
    "no-signed-zeros-fp-math": `${isFast}`,
    "no-trapping-math": "true",
    "stack-protector-buffer-size": "8",
  });
}

export function referenceAttributes(
  types: IrTypes,
  type: Type,
  words = "noundef nonnull",
): AttributeSet {
  return attributeSet(words, {
    align: `${statedAlign(type)}`,
    dereferenceable: `${Math.max(1, types.sizeOf(type))}`,
  });
}

function valueAttributes(type: Type, isFast: boolean): AttributeSet {
  return attributeSet(
    "noundef",
    isFast && elementOf(type)?.class === "float" ? { nofpclass: "nan inf" } : {},
  );
}

export function returnsInMemory({ result, resultSpace }: Func): boolean {
  return isAggregate(result.type) && !resultSpace;
}

/** Whether an argument is a copy that the IR itself makes, and not one that the caller gives away. */
export function isByValue({ type }: Typed): boolean {
  return type.kind === "array" || (isResource(type) && !type.templateArguments);
}

/** Those of a definition. A call has the same, but for the function's own and the result slot's `noalias`. */
export function signatureAttributes(
  func: Func,
  types: IrTypes,
  isFast: boolean,
  isCall: boolean,
): AttributeList {
  const { result: { type }, resultSpace, self, isNoInline } = func;
  const params = func.params.map((param, index) => {
    const { type } = param;
    const direction = func.atomicParams?.has(index) ? "reference" : param.direction;
    if (type.kind === "array" && direction !== "in" && direction !== "reference") {
      return attributeSet("noalias noundef", { align: `${statedAlign(type)}` });
    }
    if (direction !== "in") {
      return referenceAttributes(
        types,
        type,
        direction === "reference" ? "noundef" : "noalias noundef nonnull",
      );
    }
    if (!isAggregate(type)) return valueAttributes(type, isFast);
    const align = `${statedAlign(type)}`;
    return isByValue(param)
      ? attributeSet("noundef", { byval: types.memory(type), align })
      : attributeSet("noundef dead_on_return", { align });
  });
  if (self) {
    params.unshift(
      referenceAttributes(types, self, func.sharedParams?.includes(SELF) ? "noundef" : undefined),
    );
  }
  const isIndirect = returnsInMemory(func);
  if (isIndirect) {
    params.unshift(
      attributeSet(`dead_on_unwind writable${isCall ? "" : " noalias"}`, {
        sret: types.memory(type),
        align: `${statedAlign(type)}`,
      }),
    );
  }
  const result = resultSpace
    ? referenceAttributes(types, type, resultSpace === "constant" ? "noundef" : undefined)
    : isIndirect || type === VOID
    ? AttributeSet.EMPTY
    : valueAttributes(type, isFast);
  const inlining = isNoInline ? "noinline" : "alwaysinline";
  const words = `${inlining} convergent mustprogress norecurse nounwind`;
  return { function: isCall ? CONVERGENT : functionAttributes(words, isFast), result, params };
}
