// What a declaration in a block does.

import { zero } from "../../ir/constants.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { integerMetadata, metadataString, metadataTuple } from "../../ir/metadata.ts";
import { innermostElement, isAggregate, isResource } from "../typed/shapes.ts";
import type { Variable } from "../typed/tree.ts";
import type { Emitter, Memory } from "./emitter.ts";
import { construct } from "./expressions/expressions.ts";
import { constructResources, storeConstant } from "./memory/aggregates.ts";
import { variablePlace } from "./memory/places.ts";

/** The odds against a static's initializer running, as Clang weighs them. */
const RARELY = (1 << 20) - 1;

export function emitVariable(emitter: Emitter, variable: Variable): void {
  const { type, name, constant, storage } = variable;
  if (storage === "static") return emitStaticLocal(emitter, variable);
  const memory = emitter.locals.get(variable)?.() ?? emitter.temporary(type, name);
  emitter.locals.set(variable, () => memory);
  if (constant && isAggregate(type)) {
    storeConstant(emitter, memory, constant, `__const.${emitter.fn.name}.${name}`);
  } else initializeVariable(emitter, variable, memory);
}

/** Whether a static gets its first value from instructions, and not from its global. */
export function needsCode({ type, initializer, constant }: Variable): boolean {
  return initializer ? !constant : isResource(innermostElement(type));
}

export function initializeVariable(
  emitter: Emitter,
  { initializer, where }: Variable,
  memory: Memory,
): void {
  if (initializer) construct(emitter, initializer, memory);
  else constructResources(emitter, memory, where);
}

/** One whose value is no constant gets it when its declaration is first reached. */
function emitStaticLocal(emitter: Emitter, variable: Variable): void {
  const { module, context } = emitter.unit;
  const memory = variablePlace(emitter, variable);
  if (!needsCode(variable)) return;
  const guard = module.add(
    new GlobalVariable(memory.pointer.name.replace("_Z", "_ZGV"), context.i8),
  );
  guard.setLinkage("internal");
  Object.assign(guard, { initializer: zero(context.i8), align: 1 });
  const [check, end] = [emitter.block("init.check"), emitter.block("init.end")];
  const { build } = emitter;
  const branch = build.branchIf(
    build.compare("eq", build.load(context.i8, guard), build.i8(0), "guard.uninitialized"),
    check,
    end,
  );
  const weights = [1, RARELY].map((weight) => integerMetadata(context.i32, weight));
  branch.setAttachment(
    "prof",
    metadataTuple(context, [metadataString(context, "branch_weights"), ...weights]),
  );
  emitter.enter(check);
  initializeVariable(emitter, variable, memory);
  emitter.build.store(build.i8(1), guard);
  emitter.enter(end);
}
