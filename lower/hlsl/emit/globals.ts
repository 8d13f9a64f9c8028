// Global variables, and the functions that initialize them.

import { basename } from "node:path";
import { type Constant, constantAggregate, poison } from "../../ir/constants.ts";
import { GlobalVariable, type IrFunction } from "../../ir/globals.ts";
import type { Type as IrType } from "../../ir/types.ts";
import { innermostElement, isResource } from "../typed/shapes.ts";
import type { Variable } from "../typed/tree.ts";
import { Emitter } from "./emitter.ts";
import { EXPRESSION_RULES } from "./expressions/expressions.ts";
import { variablePlace } from "./memory/places.ts";
import type { Unit } from "./unit.ts";
import { initializeVariable, needsCode } from "./variables.ts";

export function defineVariable(unit: Unit, variable: Variable): void {
  const isStatic = variable.storage === "static";
  // A static that needs no code is emitted only if it is used.
  if (isStatic && !needsCode(variable)) return;
  const global = unit.globalFor(variable);
  if (!isStatic && !variable.initializer) return;
  if (isStatic && isResource(innermostElement(variable.type))) {
    global.initializer = poison(global.valueType);
  }
  const emitter = new Emitter(
    unit,
    unit.addInitializer("__cxx_global_var_init"),
    EXPRESSION_RULES,
  );
  initializeVariable(emitter, variable, variablePlace(emitter, variable));
  emitter.build.return();
  const mayReadConstants = isStatic && variable.initializer !== undefined;
  (mayReadConstants || unit.initializers.length > 0 ? unit.initializers : unit.binders).push(
    emitter.fn,
  );
}

/** The one function that calls all the initializers. Undefined when there are none. */
export function defineGlobalInitializer(unit: Unit): IrFunction | undefined {
  const initializers = [...unit.binders, ...unit.initializers];
  if (initializers.length === 0) return undefined;
  const name = `_GLOBAL__sub_I_${basename(unit.module.sourceFileName).replace(/[^\w.]/g, "_")}`;
  const emitter = new Emitter(unit, unit.addInitializer(name), EXPRESSION_RULES);
  for (const initializer of initializers) emitter.call(initializer, []);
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
