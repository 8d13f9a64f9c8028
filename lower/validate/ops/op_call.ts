// A call of an op whose function is the one that the op table prescribes. Only such a call has its
// operands checked, so the rules on them can take their number and types for granted.

import { opStruct } from "../../dxil/ops/op_types.ts";
import { opFunctionName, type SpecOp } from "../../dxil/ops/spec.ts";
import { calledOp, opFunctionType } from "../../dxil/ops/spec_types.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Call } from "../../ir/instructions.ts";
import { typeSuffix } from "../../ir/intrinsics/types.ts";
import { type FunctionType, scalarBits, scalarOf, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";

export class OpCall {
  constructor(readonly call: Call, readonly op: SpecOp, readonly overload: Type | undefined) {}

  /** The operand for a parameter of the op table, if the op has one of that name. */
  operand(name: string): Value | undefined {
    const index = this.op.params.findIndex((param) => param.name === name);
    return index < 0 ? undefined : this.call.operand(index + 1);
  }

  /** The operands for `coord0`, `coord1` and so on. */
  numbered(stem: string): Value[] {
    const { op, call } = this;
    return op.params.flatMap(({ name }, at) =>
      name.slice(0, -1) === stem ? call.operand(at + 1) : []
    );
  }
}

/** How a function fits an op. */
export interface Fit {
  readonly overload: Type | undefined;
  readonly hasOverload: boolean;
  readonly hasType: boolean;
  /** What the op's function for this overload is called. */
  readonly name: string;
}

const fits = new WeakMap<IrFunction, Map<SpecOp, Fit>>();

/** Undefined for any other call. */
export function opCallOf(call: Call): OpCall | undefined {
  const op = calledOp(call);
  const callee = call.calledFunction;
  if (!op || !callee) return undefined;
  const { overload, hasType } = fitOf(callee, op);
  return hasType ? new OpCall(call, op, overload) : undefined;
}

export function fitOf(fn: IrFunction, op: SpecOp): Fit {
  if (!fits.has(fn)) fits.set(fn, new Map());
  const known = fits.get(fn)!;
  if (!known.has(op)) known.set(op, findFit(fn, op));
  return known.get(op)!;
}

function findFit({ valueType }: IrFunction, op: SpecOp): Fit {
  const overload = op.overloads && overloadIn(valueType.result, valueType.params, op);
  const hasOverload = !op.overloads || (overload !== undefined && isOverloadOf(op, overload));
  const expected = hasOverload && opFunctionType(op, valueType.context, overload);
  return {
    overload,
    hasOverload,
    hasType: expected === valueType ||
      (hasOverload && loadsMinimumPrecisionRow(valueType, op, overload!)),
    name: opFunctionName(op, overload),
  };
}

/** The table's row of 16-bit values is that of native precision. */
function loadsMinimumPrecisionRow(type: FunctionType, op: SpecOp, overload: Type): boolean {
  if (op.result !== "CBufRet" || scalarBits(overload) !== 16) return false;
  const row = opStruct(`CBufRet.${typeSuffix(overload)}`, [overload, overload, overload, overload]);
  return type === type.context.function(row, opFunctionType(op, type.context, overload).params);
}

function overloadIn(result: Type, params: readonly Type[], op: SpecOp): Type | undefined {
  const at = op.params.findIndex(({ type }) => type === "T");
  if (at >= 0) return params[at + 1];
  if (op.result === "Ti1") return result;
  return result.kind === "struct" && op.result !== "T" ? result.fields[0] : result;
}

function isOverloadOf({ overloads }: SpecOp, type: Type): boolean {
  const { scalars, lanes, userDefined } = overloads!;
  if (userDefined) return type.kind === "struct" || type.kind === "pointer";
  const allowed: readonly string[] = type.kind === "vector" ? lanes : scalars;
  return allowed.includes(typeSuffix(scalarOf(type)));
}
