// A function's definition: its parameters, its body and its one return.

import type { BasicBlock } from "../../ir/block.ts";
import { type Alloca, type Branch, Store } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { isAggregate } from "../typed/shapes.ts";
import type { Expr, Func, Stmt, Variable } from "../typed/tree.ts";
import { VOID } from "../typed/types.ts";
import { isByValue, returnsInMemory } from "./attributes.ts";
import { Emitter, type Memory, memoryAt } from "./emitter.ts";
import { construct, discard, EXPRESSION_RULES } from "./expressions/expressions.ts";
import { statedAlign } from "./ir_types.ts";
import { loadReference, store } from "./memory/access.ts";
import { emitStatement } from "./statements.ts";
import type { Unit } from "./unit.ts";

const POINTER_ALIGN = 4;

export function defineFunction(unit: Unit, func: Func): void {
  const fn = unit.functionFor(func);
  if (!fn.isDeclaration) return;
  const { result: { type }, resultSpace } = func;
  const names = [
    ...returnsInMemory(func) ? ["agg.result"] : [],
    ...func.self ? ["this"] : [],
    ...func.params.map(({ name }) => name),
  ];
  fn.args.forEach((arg, index) => arg.name = fn.names.claim(names[index], arg));
  const emitter = new Emitter(unit, fn, EXPRESSION_RULES);
  const destination = returnsInMemory(func) ? memoryAt(fn.args[0], type) : undefined;
  const slot = destination || type === VOID ? undefined : emitter.alloca(
    fn.valueType.result,
    "retval",
    resultSpace ? POINTER_ALIGN : statedAlign(type),
  );
  if (destination && !isByValue(func.result)) spill(emitter, destination.pointer, "result.ptr");
  receiveParameters(emitter, func);
  const named = destination && namedResult(func);
  if (named) emitter.locals.set(named, () => destination);

  const end = emitter.block("return");
  const emitReturn = (value: Expr | undefined): void => {
    if (value && slot) {
      const result = resultSpace ? (emitter.place(value) as Memory).pointer : emitter.value(value);
      emitter.build.store(result, slot, slot.align);
    } else if (value && !destination) discard(emitter, value);
    else if (value && !named) construct(emitter, value, destination!);
    emitter.jump(end);
  };
  emitStatement(emitter, func.body!, { emitReturn });
  finish(emitter, end, slot);
}

function spill(emitter: Emitter, pointer: Value, name: string): Alloca {
  const slot = emitter.alloca(pointer.type, name, POINTER_ALIGN);
  emitter.build.store(pointer, slot);
  return slot;
}

function receiveParameters(emitter: Emitter, { params, self }: Func): void {
  const { fn, locals } = emitter;
  const first = fn.args.length - params.length;
  const selfSlot = self && spill(emitter, fn.args[first - 1], "this.addr");
  for (const [index, param] of params.entries()) {
    const { type, name, direction } = param;
    const arg = fn.args[first + index];
    if (direction !== "in" && (type.kind !== "array" || param.space)) {
      const slot = spill(emitter, arg, `${name}.addr`);
      locals.set(param, () => loadReference(emitter, slot, type, direction !== "reference"));
      continue;
    }
    const memory = isAggregate(type)
      ? memoryAt(arg, type)
      : emitter.temporary(type, `${name}.addr`);
    if (!isAggregate(type)) store(emitter, arg, memory);
    else if (!isByValue(param)) spill(emitter, arg, `${name}.indirect_addr`);
    locals.set(param, () => memory);
  }
  if (selfSlot) emitter.self = emitter.build.load(selfSlot.allocatedType, selfSlot, "this1");
}

/** The local that every `return` names, which can then be built where the result goes. */
function namedResult({ body, result }: Func): Variable | undefined {
  const returned = new Set<Variable | undefined>();
  const visit = (statement: Stmt | undefined): void => {
    if (statement?.kind === "block") statement.body.forEach(visit);
    else if (statement?.kind === "if") [statement.then, statement.otherwise].forEach(visit);
    else if (statement?.kind === "loop" || statement?.kind === "switch") visit(statement.body);
    else if (statement?.kind === "return") {
      const { value } = statement;
      returned.add(
        value?.kind === "cast" && value.cast === "load" && value.operand.kind === "variable"
          ? value.operand.variable
          : undefined,
      );
    }
  };
  visit(body);
  const [only] = returned;
  return returned.size === 1 && only?.storage === "local" && result.type.kind === "record" &&
      !result.type.resource
    ? only
    : undefined;
}

/** As in Clang, a function with one `return` needs neither a block nor a slot for it. */
function finish(emitter: Emitter, end: BasicBlock, slot: Alloca | undefined): void {
  const jumps = end.users() as Branch[];
  if (!emitter.isReachable && jumps.length === 0) return slot && emitter.dropAlloca(slot);
  if (!emitter.isReachable && jumps.length === 1) {
    emitter.build.block = jumps[0].parent!;
    jumps[0].erase();
  } else if (
    emitter.isReachable && (jumps.length === 0 || !emitter.build.block.instructions.first)
  ) end.replaceAllUsesWith(emitter.build.block);
  else emitter.enter(end);
  const { build } = emitter;
  const last = build.block.instructions.last;
  if (slot && last instanceof Store && last.pointer === slot && slot.users().length === 1) {
    const { value } = last;
    last.erase();
    emitter.dropAlloca(slot);
    build.return(value);
  } else build.return(slot && build.load(slot.allocatedType, slot, "", slot.align));
}
