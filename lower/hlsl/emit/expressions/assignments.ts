import type { Value } from "../../../ir/value.ts";
import { evaluate } from "../../typed/constants.ts";
import { isAggregate, isResource } from "../../typed/shapes.ts";
import type { Binding, Expr } from "../../typed/tree.ts";
import type { Emitter, Memory, Place } from "../emitter.ts";
import { load, store } from "../memory/access.ts";
import { copy } from "../memory/copies.ts";
import { stepped } from "./arithmetic.ts";
import { isReadOnly } from "./effects.ts";

export function bind(emitter: Emitter, binding: Binding): void {
  const source = binding.source!;
  if (source.space || isAggregate(source.type)) {
    emitter.boundPlaces.set(binding, emitter.place(source));
  } else emitter.boundValues.set(binding, emitter.value(source));
}

/** Whether a struct or an array can be built in the target, as it reads all that it needs before it writes. */
function isBuiltInPlace({ target, value }: Expr & { kind: "assign" }): boolean {
  if (!isAggregate(value.type) || target.space !== "private") return false;
  if (value.kind === "list") return evaluate(value) !== undefined;
  return value.kind === "cast" && value.cast === "flatten" && isReadOnly(value) &&
    isReadOnly(target);
}

/**
 * The right side is evaluated first, as in C++, but both compilers start a plain struct or array
 * with the left. Gives the target, and the value if it fits a register.
 */
export function assignment(emitter: Emitter, expr: Expr & { kind: "assign" }): [Place, Value?] {
  const { target, value: source, where } = expr;
  if (isAggregate(source.type)) {
    const resource = isResource(source.type) ? emitter.place(source) : undefined;
    const to = emitter.place(target);
    if (isBuiltInPlace(expr)) emitter.initialize(source, to as Memory);
    else copy(emitter, to, resource ?? emitter.place(source), where, true);
    return [to];
  }
  const stored = emitter.value(source);
  const to = emitter.place(target);
  store(emitter, stored, to);
  return [to, stored];
}

export function update(
  emitter: Emitter,
  expr: Expr & { kind: "update" | "step" },
): [target: Place, result: Value] {
  if (expr.kind === "update") bind(emitter, expr.operand);
  const target = emitter.place(expr.target);
  if (expr.kind === "update") emitter.boundPlaces.set(expr.current, target);
  const before = expr.kind === "step" ? load(emitter, target) : undefined;
  const after = expr.kind === "step"
    ? stepped(emitter, expr.type, before!, expr.step)
    : emitter.value(expr.value);
  store(emitter, after, target);
  if (expr.kind === "step" && expr.isPostfix) return [target, before!];
  return [target, target.kind === "bits" ? load(emitter, target) : after];
}
