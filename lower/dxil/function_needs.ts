// The shader flags that one function's own instructions call for.

import { isLifetimeMarker } from "../analysis/lifetimes.ts";
import type { IrFunction } from "../ir/globals.ts";
import {
  AtomicRmw,
  Call,
  CompareExchange,
  ExtractValue,
  type Instruction,
} from "../ir/instructions.ts";
import { scalarOf, type Type } from "../ir/types.ts";
import type { PassContext } from "../manager/pass.ts";
import { GROUP_SHARED_SPACE } from "./address_spaces.ts";
import { isBindingCall } from "./resources/binding_call.ts";
import { handleTypeOf } from "./resources/handle_type.ts";
import { FLAG, type FlagSet } from "./shader_flag_table.ts";

/**
 * What a scan finds. As in LLVM, a division or conversion of any type needs the double extensions
 * once a double has been seen, even in a callee, so the order of calls and conversions is kept.
 */
export interface FunctionNeeds {
  flags: FlagSet;
  /** How many divisions and conversions it has. */
  conversions: number;
  /** The functions with a body that it calls, and how many conversions precede the first call. */
  readonly callees: Map<IrFunction, number>;
}

/** The opcodes that need the double extensions. */
export const CONVERSIONS: ReadonlySet<string> = new Set([
  "fdiv",
  "uitofp",
  "sitofp",
  "fptoui",
  "fptosi",
]);

/** @param forUavs What binding a UAV sets. */
export function needsOf(fn: IrFunction, forUavs: FlagSet, context: PassContext): FunctionNeeds {
  const needs: FunctionNeeds = { flags: 0, conversions: 0, callees: new Map() };
  for (const instruction of fn.instructions()) {
    needs.flags |= valueFlags(instruction, context.release.vectorsSetShaderFlags);
    if (CONVERSIONS.has(instruction.opcode)) {
      needs.conversions++;
      if (needs.flags & FLAG.doubles) needs.flags |= FLAG.doubleExtensions;
    } else if (instruction instanceof Call) {
      const callee = instruction.calledFunction;
      if (callee?.intrinsic) needs.flags |= intrinsicFlags(instruction, forUavs, context);
      else if (callee && !callee.isDeclaration && !needs.callees.has(callee)) {
        needs.callees.set(callee, needs.conversions);
      }
    } else if (isSharedAtomic64(instruction)) needs.flags |= FLAG.sharedAtomics64;
  }
  return needs;
}

function valueFlags(instruction: Instruction, seesLanes: boolean): FlagSet {
  if (isLifetimeMarker(instruction)) return 0;
  let flags = typeFlags(instruction.type, seesLanes);
  for (const { value } of instruction.slots) flags |= typeFlags(value.type, seesLanes);
  return flags;
}

export function typeFlags(type: Type, seesLanes: boolean): FlagSet {
  const scalar = seesLanes ? scalarOf(type) : type;
  const { double, half, i16, i64 } = type.context;
  if (scalar === double) return FLAG.doubles;
  if (scalar === i64) return FLAG.int64;
  return scalar === half || scalar === i16 ? FLAG.lowPrecision : 0;
}

export function isSharedAtomic64(instruction: Instruction): boolean {
  if (!(instruction instanceof AtomicRmw || instruction instanceof CompareExchange)) return false;
  const { context } = instruction.type;
  return instruction.operand(1).type === context.i64 &&
    instruction.pointer.type === context.pointer(GROUP_SHARED_SPACE);
}

function intrinsicFlags(call: Call, forUavs: FlagSet, context: PassContext): FlagSet {
  const { layout, context: { double, i64 } } = context.module;
  if (isBindingCall(call)) {
    const handle = handleTypeOf(call.type, layout);
    const isRaw = handle?.type.name === "dx.RawBuffer";
    return (isRaw ? FLAG.rawBuffers : 0) | (handle?.resourceClass === "UAV" ? forUavs : 0);
  }
  const intrinsic = call.intrinsic!;
  switch (intrinsic) {
    case "llvm.fma":
      return scalarOf(call.type) === double ? FLAG.doubleExtensions : 0;
    case "llvm.dx.resource.load.level":
    case "llvm.dx.resource.load.typedbuffer":
    case "llvm.dx.resource.load.rawbuffer":
      return loadFlags(call, context);
    case "llvm.dx.resource.atomic.binop":
    case "llvm.dx.resource.atomicbinop":
      return call.type === i64 && handleTypeOf(call.operand(0).type, layout)?.typed
        ? FLAG.typedAtomics64
        : 0;
    default:
      return /^llvm\.dx\.(wave|quad)\./.test(intrinsic) ? FLAG.waveOps : 0;
  }
}

function loadFlags(load: Call, { module, release }: PassContext): FlagSet {
  const handle = handleTypeOf(load.operand(0).type, module.layout);
  const needsFormats = (handle?.typed?.count ?? 1) > 1 &&
    (handle?.resourceClass === "UAV" || release.srvLoadsNeedUavFormats);
  const isTiled = release.loadStatusNeedsTiledResources &&
    load.users().some((user) => user instanceof ExtractValue && user.indices[0] === 1);
  return (needsFormats ? FLAG.typedLoadFormats : 0) | (isTiled ? FLAG.tiledResources : 0);
}
