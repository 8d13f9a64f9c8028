// The operations that the library is written in. sema/library/primitives.ts lists them.

import { type SpecName, specOp } from "../../../dxil/ops/spec.ts";
import { poison } from "../../../ir/constants.ts";
import { scalarOf, type Type as IrType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { elementOf, listedLanes } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import type { Emitter, Place } from "../emitter.ts";
import { convert } from "../expressions/arithmetic.ts";
import { ADDRESS_SPACES } from "../ir_types.ts";
import { store } from "../memory/access.ts";
import { callOp, parameterGroups } from "./dxil_ops.ts";

/** The field of `%dx.types.ResRet` that follows the four lanes. */
const STATUS_FIELD = 4;

type Primitive = Expr & { kind: "primitive" };

const isPrimitive = (expr: Expr | undefined, name: string): boolean =>
  expr?.kind === "primitive" && expr.name === name;

export function emitPrimitive(emitter: Emitter, primitive: Primitive): Value {
  const { build, types, unit: { context } } = emitter;
  const { name, args, type, space } = primitive;
  switch (name) {
    case "poison":
      return poison(types.value(type));
    case "byte":
      return build.resize(emitter.value(args[0]), context.i8, "sext");
    case "scatter":
      return scatterTo(emitter, args);
    case "pointer":
      return emitter.intrinsic(
        `dx.resource.${args.length === 1 ? "getbasepointer" : "getpointer"}`,
        context.pointer(ADDRESS_SPACES[space!]),
        args.map((arg) => emitter.value(arg)),
      );
    case "llvm":
    case "llvm_status":
      return callIntrinsic(emitter, readCall(emitter, primitive));
    default:
      return callDxil(emitter, readCall(emitter, primitive));
  }
}

/** A call of an intrinsic or an op, with its operands emitted. */
interface NamedCall {
  readonly callee: string;
  readonly result: IrType;
  readonly overload: IrType;
  /** Undefined for one that is left out. */
  readonly operands: readonly (Value | undefined)[];
  /** Where a load says whether all that it read is mapped. */
  readonly status?: Place;
}

function readCall(emitter: Emitter, { name, args: [callee, ...rest], type }: Primitive): NamedCall {
  const status = name.endsWith("_status") ? rest.shift() : undefined;
  const overload = isPrimitive(rest.at(-1), "overload") ? rest.pop()!.type : type;
  return {
    callee: callee.kind === "string" ? callee.value : "",
    result: emitter.types.value(type),
    overload: emitter.types.value(overload),
    operands: rest.flatMap((arg) => operandsOf(emitter, arg)),
    status: status && emitter.place(status),
  };
}

function setStatus(emitter: Emitter, isMapped: Value, status: Place): void {
  const { build, unit: { context } } = emitter;
  store(emitter, build.cast("zext", isMapped, context.i32, "ld.status.ext"), status);
}

function callIntrinsic(emitter: Emitter, { callee, result, operands, status }: NamedCall): Value {
  const { build, unit: { context } } = emitter;
  const args = [...operands] as Value[];
  // Clang reads the register first, though the intrinsic takes the space first.
  if (callee === "dx.resource.handlefrombinding") [args[0], args[1]] = [args[1], args[0]];
  if (!status) return emitter.intrinsic(callee, result, args);
  const pair = emitter.intrinsic(callee, context.struct([result, context.i1]), args, "ld.struct");
  const value = build.extractValue(pair, [0], "ld.value");
  setStatus(emitter, build.extractValue(pair, [1], "ld.status"), status);
  return value;
}

/** An op that gives one scalar is called for each lane. */
function callDxil(
  emitter: Emitter,
  { callee, result, overload, operands, status }: NamedCall,
): Value {
  const { build, unit: { context } } = emitter;
  const op = specOp(callee as SpecName);
  const scalar = scalarOf(op.result === "Ti1" ? operands[0]!.type : overload);
  const byLanes = (lane: (index: number) => Value): Value =>
    result.kind !== "vector" ? lane(0) : Array.from({ length: result.length }).reduce<Value>(
      (vector, _, index) => build.insertElement(vector, lane(index), index),
      poison(result),
    );
  if (op.result === "T" || op.result === "Ti1") {
    const groups = parameterGroups(op);
    const operandsAt = (lane: number) =>
      operands.map((arg, at) =>
        arg?.type.kind === "vector" && groups[at].length === 1
          ? build.extractElement(arg, lane)
          : arg
      );
    return byLanes((lane) => callOp(emitter, callee, scalar, operandsAt(lane)));
  }
  const call = callOp(emitter, callee, scalar, operands);
  if (status) {
    const word = build.extractValue(call, [STATUS_FIELD]);
    setStatus(emitter, callOp(emitter, "CheckAccessFullyMapped", context.i32, [word]), status);
  }
  return call.type.kind === "struct" ? byLanes((lane) => build.extractValue(call, [lane])) : call;
}

function operandsOf(emitter: Emitter, arg: Expr): (Value | undefined)[] {
  if (isPrimitive(arg, "undef")) return [undefined];
  if (arg.kind !== "primitive" || arg.name !== "split") return [emitter.value(arg)];
  const whole = emitter.value(arg.args[0]);
  const position = listedLanes(arg.args[0].type).slice(0, -1);
  return [
    emitter.build.shuffle(whole, poison(whole.type), position, "hlsl.load.coord"),
    emitter.build.extractElement(whole, position.length, "hlsl.load.lod"),
  ];
}

function scatterTo(emitter: Emitter, [source, ...targets]: readonly Expr[]): Value {
  const whole = emitter.value(source);
  for (const [lane, target] of targets.entries()) {
    const place = emitter.place(target);
    const scalar = targets.length > 1 ? emitter.build.extractElement(whole, lane) : whole;
    store(
      emitter,
      convert(emitter, scalar, elementOf(source.type)!, elementOf(target.type)!),
      place,
    );
  }
  return whole;
}
