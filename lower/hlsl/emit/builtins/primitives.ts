// The operations that the library is written in. sema/library/primitives.ts lists them.

import { type SpecName, specOp } from "../../../dxil/ops/spec.ts";
import { poison } from "../../../ir/constants.ts";
import { scalarOf } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { elementOf, laneCount, listedLanes } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import type { Emitter } from "../emitter.ts";
import { convert } from "../expressions/arithmetic.ts";
import { ADDRESS_SPACES } from "../ir_types.ts";
import { store } from "../memory/access.ts";
import { callOp, parameterGroups } from "./dxil_ops.ts";

/** The field of `%dx.types.ResRet` that follows the four lanes. */
const STATUS_FIELD = 4;

type Primitive = Expr & { kind: "primitive" };

const isPrimitive = (expr: Expr | undefined, name: string): boolean =>
  expr?.kind === "primitive" && expr.name === name;

export function emitPrimitive(emitter: Emitter, { name, args, type, space }: Primitive): Value {
  const { types, unit: { context } } = emitter;
  if (name === "poison") return poison(types.value(type));
  if (name === "byte") return emitter.build.resize(emitter.value(args[0]), context.i8, "sext");
  if (name === "scatter") return scatterTo(emitter, args);
  if (name === "pointer") {
    const intrinsic = `dx.resource.${args.length === 1 ? "getbasepointer" : "getpointer"}`;
    return emitter.intrinsic(
      intrinsic,
      context.pointer(ADDRESS_SPACES[space!]),
      args.map((arg) => emitter.value(arg)),
    );
  }
  const [operation, ...rest] = args;
  const status = name.endsWith("_status") ? rest.shift() : undefined;
  const overload = isPrimitive(rest.at(-1), "overload") ? rest.pop()!.type : type;
  const operands = rest.flatMap((arg) => operandsOf(emitter, arg));
  const statusPlace = status && emitter.place(status);
  const text = operation.kind === "string" ? operation.value : "";
  const { build } = emitter;
  const result = types.value(type);
  const setStatus = (isMapped: Value): void =>
    store(
      emitter,
      build.cast("zext", isMapped, context.i32, "ld.status.ext"),
      statusPlace!,
    );
  // The method is given its register first, and the intrinsic its space.
  if (text === "dx.resource.handlefrombinding") operands.unshift(...operands.splice(1, 1));
  if (name === "llvm") return emitter.intrinsic(text, result, operands as Value[]);
  if (name === "llvm_status") {
    const pair = emitter.intrinsic(
      text,
      context.struct([result, context.i1]),
      operands as Value[],
      "ld.struct",
    );
    const value = build.extractValue(pair, [0], "ld.value");
    setStatus(build.extractValue(pair, [1], "ld.status"));
    return value;
  }

  const op = specOp(text as SpecName);
  const groups = parameterGroups(op);
  const scalar = op.result === "Ti1"
    ? scalarOf(operands[0]!.type)
    : scalarOf(types.value(overload));
  const lanes = (lane: (index: number) => Value): Value =>
    result.kind !== "vector" ? lane(0) : Array.from({ length: laneCount(type) }).reduce<Value>(
      (vector, _, index) => build.insertElement(vector, lane(index), index),
      poison(result),
    );
  if (op.result === "T" || op.result === "Ti1") {
    const laneOf = (index: number) => (arg: Value | undefined, at: number) =>
      arg?.type.kind === "vector" && groups[at].length === 1
        ? build.extractElement(arg, index)
        : arg;
    return lanes((index) => callOp(emitter, text, scalar, operands.map(laneOf(index))));
  }
  const call = callOp(emitter, text, scalar, operands);
  if (status) {
    setStatus(
      callOp(emitter, "CheckAccessFullyMapped", context.i32, [
        build.extractValue(call, [STATUS_FIELD]),
      ]),
    );
  }
  return call.type.kind === "struct" ? lanes((index) => build.extractValue(call, [index])) : call;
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
