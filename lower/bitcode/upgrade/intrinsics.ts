// LLVM 3.7's intrinsics as today's: their names and attributes, and debug calls as records.

import { NotImplemented } from "../../../support/errors.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { isZero } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { type Call, callsOf, type Instruction } from "../../ir/instructions.ts";
import { isForeignIntrinsic } from "../../ir/intrinsics/declarations.ts";
import { type DebugRecord, MetadataValue } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { adopt, replaceOutdated } from "../../text/upgrade/resolve_intrinsics.ts";

const DEBUG_INTRINSICS = ["llvm.dbg.value", "llvm.dbg.declare"];

export function upgradeIntrinsics(module: Module): void {
  const declared = [...module.functions].filter(({ name }) => name.startsWith("llvm."));
  const foreign = declared.find(({ name }) => isForeignIntrinsic(name));
  if (foreign) throw new NotImplemented(`the intrinsics of target ${foreign.name.split(".")[1]}`);
  const debugging = declared.filter(({ name }) => DEBUG_INTRINSICS.includes(name));
  replaceDebugCalls(debugging);
  const outdated = declared.filter((fn) => !debugging.includes(fn) && !adopt(fn));
  for (const fn of outdated) fn.setName(`${fn.name}.old`);
  replaceOutdated(outdated);
}

function replaceDebugCalls(declarations: readonly IrFunction[]): void {
  const calls = new Set<Instruction>(declarations.flatMap(callsOf).filter((call) => !call.isUsed));
  for (const block of new Set<BasicBlock>([...calls].map((call) => call.parent!))) {
    let records: DebugRecord[] = [];
    for (const instruction of block.instructions) {
      if (calls.has(instruction)) {
        const record = recordOf(instruction as Call);
        if (record) records.push(record);
        instruction.erase();
      } else if (records.length > 0) {
        instruction.debugRecords = records;
        records = [];
      }
    }
  }
  for (const declaration of declarations) if (!declaration.isUsed) declaration.erase();
}

/** Undefined for a call that no record can stand for, such as one with an offset. */
function recordOf({ args, callee, debugLocation }: Call): DebugRecord | undefined {
  const kind = callee.name === "llvm.dbg.value" ? "value" : "declare";
  if (args.length === 4 && !isZero(args.splice(1, 1)[0])) return undefined;
  const operands = args.flatMap((arg) => arg instanceof MetadataValue ? arg.metadata : []);
  if (!debugLocation || operands.length !== 3) return undefined;
  return { kind, operands: [...operands, debugLocation] };
}
