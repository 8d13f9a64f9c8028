// In a library, a constructor binds each resource and keeps the handle in a global for the exported
// functions. DXIL has no such globals, so each load of one becomes the binding itself.

import { placeOf, usesOfPointer } from "../../../analysis/address.ts";
import { isToken } from "../../../analysis/convergence.ts";
import { EXPLICIT_BINDINGS, IMPLICIT_BINDING } from "../../../dxil/resources/binding_call.ts";
import { Builder } from "../../../edit/builder.ts";
import { cloneInstruction } from "../../../edit/clone.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { Constant, ConstantAggregate, Undef } from "../../../ir/constants.ts";
import { GlobalVariable, IrFunction } from "../../../ir/globals.ts";
import { Call, Load, Store } from "../../../ir/instructions.ts";
import type { Module } from "../../../ir/module.ts";
import type { Value } from "../../../ir/value.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";

const BINDINGS: readonly (string | undefined)[] = [...EXPLICIT_BINDINGS, IMPLICIT_BINDING];

export const rebindGlobals: ModulePass = {
  name: "lowlit-rebind-globals",
  title: "Bind Resources where They Are Used",
  run({ module }: PassContext): void {
    for (const global of module.variables) if (global.hasLocalLinkage) rebind(global, module);
    dropEmptyConstructors(module);
  },
};

function rebind(global: GlobalVariable, { layout, context }: Module): void {
  // Metadata names the handle of a constant buffer, which has loads yet to come.
  if (context.valueMetadata.has(global)) return;
  const accesses = usesOfPointer(global).uses.map(({ user, value }) => ({
    user,
    isAccess: (user instanceof Load || user instanceof Store) && user.pointer === value,
    place: placeOf(value, layout),
  }));
  if (!accesses.every(({ isAccess, place }) => isAccess && place.offset.strides.size === 0)) return;
  for (const group of Map.groupBy(accesses, ({ place }) => place.offset.constant).values()) {
    const users = group.map(({ user }) => user);
    const stores = users.filter((user) => user instanceof Store);
    const loads = users.filter((user) => user instanceof Load);
    const values = stores.map(({ value }) => value).filter((value) => !(value instanceof Undef));
    const [binding] = values;
    if (!isFixedBinding(binding) || !values.every((value) => isSameCall(value, binding))) continue;
    if (!loads.every(({ type }) => type === binding.type)) continue;
    for (const load of loads) {
      load.replaceWith(Builder.before(load).insert(locatedAt(load, cloneInstruction(binding))));
    }
    for (const store of stores) store.erase();
    eraseDead(values);
  }
}

function locatedAt({ debugLocation }: Load, call: Call): Call {
  return Object.assign(call, { debugLocation });
}

function isFixedBinding(value: Value | undefined): value is Call {
  return value instanceof Call && BINDINGS.includes(value.intrinsic) &&
    value.operands.every((operand) => operand instanceof Constant);
}

function isSameCall(value: Value, call: Call): boolean {
  return value instanceof Call && value.operandCount === call.operandCount &&
    value.operands.every((operand, index) => operand === call.operand(index));
}

function dropEmptyConstructors(module: Module): void {
  const list = module.global("llvm.global_ctors");
  if (!(list instanceof GlobalVariable && list.initializer instanceof ConstantAggregate)) return;
  const isEmpty = (entry: Constant): boolean => {
    const fn = entry instanceof ConstantAggregate && entry.operand(1);
    return fn instanceof IrFunction && !fn.isDeclaration &&
      fn.instructions().every((at) => at.opcode === "ret" || isToken(at));
  };
  if (list.initializer.elements.every(isEmpty)) list.erase();
}
