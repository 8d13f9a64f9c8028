// The front end gives each member of a cbuffer a global of its own, so that the optimizer can treat
// it as plain memory. This pass turns those globals back into accesses through the handle.

import {
  type Constant,
  ConstantAggregate,
  constantAggregate,
  removeDeadConstantUsers,
} from "../../../ir/constants.ts";
import { expandConstantUsers } from "../../../edit/expand_constants.ts";
import { GlobalVariable } from "../../../ir/globals.ts";
import { valueIn } from "../../../ir/metadata.ts";
import type { Module } from "../../../ir/module.ts";
import type { Value } from "../../../ir/value.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { type Member, membersIn } from "./members.ts";
import { makePointers } from "./pointers.ts";
import { loadRows } from "./row_loads.ts";
import { Shapes } from "./shapes.ts";

export const cbufferAccess: ModulePass = {
  name: "dxil-cbuffer-access",
  title: "DXIL CBuffer Access",
  run,
};

function run(context: PassContext): void {
  const { module, release } = context;
  const nodes = module.namedMetadata.get("hlsl.cbs");
  if (!nodes) return;
  stopKeepingAlive(new Set(nodes.flatMap(({ operands }) => operands.map(valueIn))), module);
  const [padded, unpadded] = [true, false].map((form) => new Shapes(module.layout, form));
  const members = nodes.flatMap((node) => membersIn(node, context));
  const getsPointers = ({ isPadded }: Member): boolean =>
    isPadded && release.cbufferAccessMakesPointers;
  expandConstantUsers(members.filter(getsPointers).map(({ global }) => global));
  for (const member of members) {
    const { global, type, isPadded } = member;
    removeDeadConstantUsers(global);
    if (getsPointers(member)) makePointers(member, context);
    else loadRows({ member, shape: (isPadded ? padded : unpadded).of(type) }, context);
    if (global.parent && !global.isUsed) global.erase();
  }
  module.namedMetadata.delete("hlsl.cbs");
}

/** The front end lists handles in `@llvm.compiler.used` only so that they last until now. */
function stopKeepingAlive(globals: ReadonlySet<Value | undefined>, module: Module): void {
  const list = module.global("llvm.compiler.used");
  if (!(list instanceof GlobalVariable) || !(list.initializer instanceof ConstantAggregate)) return;
  const old = list.initializer;
  const kept: Constant[] = old.elements.filter((element) => !globals.has(element));
  if (kept.length === old.operandCount) return;
  if (kept.length === 0) list.erase();
  else {
    list.valueType = module.context.array(kept[0].type, kept.length);
    list.initializer = constantAggregate(list.valueType, kept);
  }
  if (!old.isUsed) old.destroy();
}
