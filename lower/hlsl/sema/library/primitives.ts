// The operations that only the library's own HLSL may use.
//
//   __llvm<R>("name", args…)             a call of the intrinsic llvm.name
//   __dxil<R, T>("Name", args…)          a DXIL op, whose overload T is by default worked out
//   __llvm_status, __dxil_status         the same, with an lvalue after the name for a load's status
//   __pointer<T>(handle, index)          an element of a resource, as an lvalue
//   __split(v)                           two operands: all of a vector but its last lane, and that
//   __scatter(v, lvalues…)               stores each lane, converted
//   __byte(n), __undef(), __poison<T>()  an i8, an operand left out, and poison

import { markInBuffer } from "../../typed/layout.ts";
import { elementOf } from "../../typed/shapes.ts";
import { type Expr, loaded } from "../../typed/tree.ts";
import { BOOL, type Type, UINT, VOID } from "../../typed/types.ts";
import type { Request } from "../calls/overloads.ts";

export function isPrimitive(name: string): boolean {
  return /^__((llvm|dxil)(_status)?|pointer|byte|split|scatter|undef|poison)$/.test(name);
}

export function checkPrimitive({ name, templateArguments = [], args, where }: Request): Expr {
  const [type = VOID, overload] = templateArguments as readonly Type[];
  const operands = args.map((arg, index) =>
    (index === 1 && name.endsWith("_status")) || (index > 0 && name === "__scatter")
      ? arg
      : loaded(arg)
  );
  if (overload) {
    operands.push({ kind: "primitive", name: "overload", args: [], type: overload, where });
  }
  const space = name !== "__pointer" ? undefined : args.length === 1 ? "constant" : "device";
  if (space !== "constant") markInBuffer(type);
  const call: Expr = { kind: "primitive", name: name.slice(2), args: operands, type, space, where };
  const isOneLoad = (type.kind === "scalar" || type.kind === "vector") && elementOf(type) !== BOOL;
  if (name !== "__llvm_status" || isOneLoad) return call;
  // What one load cannot give is read through its pointer, and its first word gives the status.
  const whole = loaded({ ...call, name: "pointer", args: operands.slice(2, 4), space: "device" });
  return { kind: "comma", left: { ...call, type: UINT }, right: whole, type, where };
}
