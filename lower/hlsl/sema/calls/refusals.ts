// Why a candidate does not take a call, as its note says.

import type { Expr, Variable } from "../../typed/tree.ts";
import { describe, describeBoth, ordinal, typeText } from "../../typed/type_text.ts";

export function argumentMismatch(arg: Expr, param: Variable, index: number): string {
  const place = `${ordinal(index)} argument`;
  if (arg.type === param.type && !arg.space && !param.space) {
    return `expects an lvalue for ${place}`;
  }
  if (param.space && (arg.space ?? "private") === "private") {
    return `cannot bind reference in generic address space to object in address space '${param.space}' in ${place}`;
  }
  const [given, wanted] = param.direction === "in"
    ? describeBoth(arg, { ...param, isConst: false })
    : [
      describe(arg).replace("'", arg.space === "groupshared" ? "'groupshared " : "'"),
      `'${param.space ? `${param.space} ` : ""}${param.alias ?? typeText(param.type)} &${
        param.space ? "" : "__restrict"
      }'`,
    ];
  return `no known conversion from ${given} to ${wanted} for ${place}`;
}

export function countMismatch(names: readonly string[], least: number, given: number): string {
  const bound = least === names.length ? "" : given < least ? "at least " : "at most ";
  const needed = given < least ? least : names.length;
  if (needed === 1 && names[0] !== "") {
    const wanted = bound === ""
      ? "requires single"
      : given < least
      ? "requires at least"
      : "allows at most single";
    return `${wanted} argument '${names[0]}', but ${given || "no"} arguments were provided`;
  }
  return `requires ${bound}${needed} argument${needed === 1 ? "" : "s"}, but ${given} ` +
    `${given === 1 ? "was" : "were"} provided`;
}
