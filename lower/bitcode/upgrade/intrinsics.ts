// LLVM 3.7's intrinsics as today's: their names and attributes, and debug calls as records.

import { NotImplemented } from "../../../support/errors.ts";
import { isForeignIntrinsic } from "../../ir/intrinsics/declarations.ts";
import type { Module } from "../../ir/module.ts";
import {
  debugDeclarations,
  isDebugIntrinsic,
  replaceDebugCalls,
} from "../../text/upgrade/debug_calls.ts";
import { adopt, replaceOutdated } from "../../text/upgrade/resolve_intrinsics.ts";

export function upgradeIntrinsics(module: Module): void {
  const declared = [...module.functions].filter(({ name }) => name.startsWith("llvm."));
  const foreign = declared.find(({ name }) => isForeignIntrinsic(name));
  if (foreign) throw new NotImplemented(`the intrinsics of target ${foreign.name.split(".")[1]}`);
  replaceDebugCalls(debugDeclarations(module));
  const outdated = declared.filter((fn) => !isDebugIntrinsic(fn.name) && !adopt(fn));
  for (const fn of outdated) fn.setName(`${fn.name}.old`);
  replaceOutdated(outdated);
}
