// Deletes the globals that nothing visible from outside the module can reach. It marks from those
// roots and does not count uses, so that globals which only refer to each other go too.

import { CompositeConstant } from "../../ir/constants.ts";
import { type Comdat, GlobalValue, IrFunction } from "../../ir/globals.ts";
import type { User } from "../../ir/value.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";

export const globalDce: ModulePass = {
  name: "globaldce",
  title: "Dead Global Elimination",
  run({ module }: PassContext): void {
    const globals: GlobalValue[] = [...module.variables, ...module.functions, ...module.aliases];
    const live = reachable(globals);
    for (const global of globals) if (!live.has(global)) global.erase();
  },
};

function reachable(globals: readonly GlobalValue[]): Set<User> {
  const groups = Map.groupBy<Comdat | undefined, GlobalValue>(globals, ({ comdat }) => comdat);
  groups.delete(undefined);
  const live = new Set<User>(globals.filter((each) => !each.isDeclaration && !each.isDiscardable));
  const markOperands = ({ slots }: User): void => {
    for (const { value } of slots) {
      if (value instanceof GlobalValue || value instanceof CompositeConstant) live.add(value);
    }
  };
  for (const user of live) {
    markOperands(user);
    if (user instanceof IrFunction) user.instructions().forEach(markOperands);
    if (!(user instanceof GlobalValue)) continue;
    // The members of a comdat are kept or dropped together.
    for (const member of groups.get(user.comdat) ?? []) live.add(member);
    groups.delete(user.comdat);
  }
  return live;
}
