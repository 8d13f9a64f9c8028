// Global variables and constant buffers, and the functions that initialize them.

import { basename } from "node:path";
import { Builder } from "../../edit/builder.ts";
import { NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { BasicBlock } from "../../ir/block.ts";
import { type Constant, constantAggregate, poison } from "../../ir/constants.ts";
import { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import { metadataTuple, valueMetadata } from "../../ir/metadata.ts";
import type { Type as IrType } from "../../ir/types.ts";
import type { ConstantBuffer, Variable } from "../typed/tree.ts";
import { attributeSet, functionAttributes } from "./attributes.ts";
import { Emitter } from "./emitter.ts";
import { EXPRESSION_RULES } from "./expressions/expressions.ts";
import { variablePlace } from "./memory/places.ts";
import type { Unit } from "./unit.ts";

function addInitializer({ module, context, isFast }: Unit, name: string): IrFunction {
  const fn = module.add(new IrFunction(name, context.function(context.void, [])));
  fn.setLinkage("internal");
  fn.attributes = {
    ...NO_ATTRIBUTES,
    function: functionAttributes("alwaysinline convergent nounwind", isFast),
  };
  return fn;
}

export function defineVariable(unit: Unit, variable: Variable): void {
  const { initializer, constant, storage } = variable;
  // A static that needs no code is emitted only if it is used.
  if (storage === "static" && (constant || !initializer)) return;
  unit.globalFor(variable);
  if (!initializer) return;
  const emitter = new Emitter(
    unit,
    addInitializer(unit, "__cxx_global_var_init"),
    EXPRESSION_RULES,
  );
  emitter.initialize(initializer, variablePlace(emitter, variable));
  emitter.build.return();
  unit.initializers.push(emitter.fn);
}

/** Gives the global that holds its handle, unless it has no members. */
export function defineConstantBuffer(
  unit: Unit,
  { name, register, members }: ConstantBuffer,
): GlobalVariable | undefined {
  if (members.length === 0) return undefined;
  const { module, context, types } = unit;
  const layout = types.padded(
    unit.layoutName(name),
    members.map(({ variable: { type }, offset }) => ({ type, offset })),
  );
  const type = context.target("dx.CBuffer", [layout.type], []);
  const handle = module.add(new GlobalVariable(`${name}.cb`, type));
  handle.setLinkage("internal");
  handle.initializer = poison(type);
  const globals = [handle, ...members.map(({ variable }) => unit.globalFor(variable))];
  module.ensureNamedMetadata("hlsl.cbs").push(metadataTuple(context, globals.map(valueMetadata)));

  const fn = addInitializer(unit, `_init_buffer_${handle.name}`);
  fn.attributes = { ...NO_ATTRIBUTES, function: attributeSet("alwaysinline") };
  const build = new Builder(
    fn.insertBlock(Object.assign(new BasicBlock(context), { name: "entry" })),
  );
  const { slot, space, order } = register;
  const numbers = [...slot === undefined ? [order, space] : [space, slot], 1, 0].map((number) =>
    build.i32(number)
  );
  const intrinsic = `llvm.dx.resource.handlefrom${slot === undefined ? "implicit" : ""}binding`;
  build.store(
    build.intrinsic(
      intrinsic,
      type,
      [...numbers, unit.string(name, `${name}.str`)],
      `${handle.name}_h`,
    ),
    handle,
    4,
  );
  build.return();
  // Before any other initializer, since those may read the buffer.
  unit.initializers.splice(
    unit.initializers.findLastIndex(({ name }) => name.startsWith("_init_buffer_")) + 1,
    0,
    fn,
  );
  return handle;
}

/** The one function that calls all the initializers. Undefined when there are none. */
export function defineGlobalInitializer(unit: Unit): IrFunction | undefined {
  if (unit.initializers.length === 0) return undefined;
  const name = `_GLOBAL__sub_I_${basename(unit.module.sourceFileName).replace(/[^\w.]/g, "_")}`;
  const emitter = new Emitter(unit, addInitializer(unit, name), EXPRESSION_RULES);
  for (const initializer of unit.initializers) emitter.call(initializer, []);
  emitter.build.return();
  return emitter.fn;
}

/** One of LLVM's own arrays, such as `llvm.global_ctors`. */
export function addAppendingArray(
  { module, context }: Unit,
  name: string,
  element: IrType,
  elements: readonly Constant[],
): GlobalVariable {
  const type = context.array(element, elements.length);
  return Object.assign(module.add(new GlobalVariable(name, type)), {
    linkage: "appending",
    initializer: constantAggregate(type, elements),
  });
}
