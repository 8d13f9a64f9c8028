// The plain cases of dead store elimination. It deletes a store to a local variable that is never
// read, and within one block a store that is not read before the same address is written again, the
// variable's lifetime ends or the function returns. It looks no further than that.

import { accessedType, usesOfPointer } from "../../../analysis/address.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { integerOf } from "../../../ir/constants.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { hasSideEffects, isSimpleAccess, mayReadMemory } from "../../../analysis/effects.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import {
  Alloca,
  type Instruction,
  Load,
  type MemoryAccess,
  Store,
} from "../../../ir/instructions.ts";
import { isScalable } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

/** A variable that only plain loads and stores of this function can reach. */
interface Local {
  readonly variable: Alloca;
  readonly isRead: boolean;
}

/** What `llc` runs in place of `dse`, since it must take every shader. */
export const plainDse: FunctionPass = {
  name: "lowlit-dse",
  title: "Dead Store Elimination",
  skipsOptNone: true,
  runOnFunction(fn: IrFunction, { module }: PassContext): void {
    const locals = localsByUser(fn);
    const leftovers: Value[] = [];
    for (const block of fn.blocks) {
      for (const store of deadStores(block, locals, module.layout)) {
        store.erase();
        leftovers.push(store.value, store.pointer);
      }
    }
    eraseDead(leftovers);
  },
};

function localsByUser(fn: IrFunction): Map<Value, Local> {
  const locals = new Map<Value, Local>();
  for (const variable of fn.instructions()) {
    if (!(variable instanceof Alloca)) continue;
    const { uses } = usesOfPointer(variable);
    const isPrivate = uses.every((use) =>
      accessedType(use) ? isSimpleAccess(use.user as MemoryAccess) : isLifetimeMarker(use.user)
    );
    if (!isPrivate) continue;
    const local = { variable, isRead: uses.some(({ user }) => user instanceof Load) };
    for (const { user } of uses) locals.set(user, local);
  }
  return locals;
}

/** Walks backwards, knowing what happens to memory before it is next read. */
function deadStores(block: BasicBlock, locals: Map<Value, Local>, layout: DataLayout): Store[] {
  const dead: Store[] = [];
  const returns = block.terminator?.opcode === "ret";
  const isFinished = new Map<Local, boolean>();
  /** The bytes written at each address, for each local and for all other memory together. */
  const written = new Map<Local | undefined, Map<Value, number>>();
  for (let at = block.instructions.last; at; at = at.previous) {
    const local = locals.get(at);
    if (at instanceof Store && isSimpleAccess(at) && !isScalable(at.value.type)) {
      const size = layout.storeSize(at.value.type);
      const sizes = written.get(local) ?? new Map<Value, number>();
      const isUnread = local && (!local.isRead || (isFinished.get(local) ?? returns));
      if (isUnread || size <= (sizes.get(at.pointer) ?? -1)) dead.push(at);
      else written.set(local, sizes.set(at.pointer, size));
    } else if (local && at instanceof Load) {
      isFinished.set(local, false);
      written.delete(local);
    } else if (local) {
      if (endsLifetime(at, local.variable, layout)) isFinished.set(local, true);
    } else if (mayReadMemory(at) || hasSideEffects(at)) written.delete(undefined);
  }
  return dead;
}

function endsLifetime(marker: Instruction, variable: Alloca, layout: DataLayout): boolean {
  if (!isLifetimeMarker(marker) || marker.intrinsic !== "llvm.lifetime.end") return false;
  const size = integerOf(marker.operand(0)) ?? Infinity;
  return marker.args.at(-1) === variable && size >= layout.allocSize(variable.allocatedType);
}
