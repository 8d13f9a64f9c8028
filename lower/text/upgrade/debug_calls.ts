// Calls of `llvm.dbg.*`, in old text or bitcode, become debug records.

import type { Bytes } from "../../../support/bytes.ts";
import { isZero } from "../../ir/constants.ts";
import { DebugExpression, debugExpression, debugOperation } from "../../ir/debug/expression.ts";
import { IrFunction } from "../../ir/globals.ts";
import { type Call, callsOf, type Instruction } from "../../ir/instructions.ts";
import { type DebugRecord, type Metadata, MetadataValue } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";

/** The intrinsics that became records, and how many operands each has. */
const DEBUG_INTRINSICS: ReadonlyMap<Bytes, number> = new Map(
  Object.entries({ value: 3, declare: 3, addr: 3, assign: 6, label: 1 })
    .map(([kind, count]) => [`llvm.dbg.${kind}`, count]),
);

export function isDebugIntrinsic(name: Bytes): boolean {
  return DEBUG_INTRINSICS.has(name);
}

export function debugDeclarations(module: Module): IrFunction[] {
  return [...DEBUG_INTRINSICS.keys()].map((name) => module.global(name)).filter((global) =>
    global instanceof IrFunction
  );
}

/**
 * Also erases the declarations that this leaves unused. False when a call lacked what a record
 * needs, and was dropped.
 * @param check Is shown each call first, and may throw.
 */
export function replaceDebugCalls(
  declarations: readonly IrFunction[],
  check?: (call: Call) => void,
): boolean {
  const calls = new Set<Instruction>(declarations.flatMap(callsOf));
  let isSound = true;
  for (const block of new Set([...calls].map((call) => call.parent!))) {
    let records: DebugRecord[] = [];
    for (const instruction of block.instructions) {
      if (instruction.opcode === "call" && calls.has(instruction)) {
        check?.(instruction);
        if (instruction.isUsed) continue;
        isSound = addRecord(instruction, records) && isSound;
        instruction.erase();
      } else if (records.length > 0) {
        instruction.debugRecords = records;
        records = [];
      }
    }
  }
  for (const declaration of declarations) if (!declaration.isUsed) declaration.erase();
  return isSound;
}

function addRecord(
  { args, debugLocation, callee: { name } }: Call,
  records: DebugRecord[],
): boolean {
  // There once was an offset, and no record can express any but zero.
  if (name === "llvm.dbg.value" && args.length === 4 && !isZero(args.splice(1, 1)[0])) return true;
  const operands = args.flatMap((arg) => arg instanceof MetadataValue ? arg.metadata : []);
  if (!debugLocation || operands.length !== DEBUG_INTRINSICS.get(name)) return false;
  const kind = name.slice("llvm.dbg.".length);
  if (kind === "addr") operands[2] = dereferenced(operands[2]);
  const recordKind = kind === "addr" ? "value" : kind as DebugRecord["kind"];
  records.push({ kind: recordKind, operands: [...operands, debugLocation] });
  return true;
}

/** An expression that goes on to load from the address that it gave. */
function dereferenced(expression: Metadata): Metadata {
  const steps = expression instanceof DebugExpression && expression.operations;
  if (!steps) return expression;
  const tail = steps.findIndex(({ name }) => /^DW_OP_(stack_value|LLVM_fragment)$/.test(name));
  const loading = steps.toSpliced(tail < 0 ? steps.length : tail, 0, debugOperation("DW_OP_deref"));
  return debugExpression(expression.context, loading);
}
