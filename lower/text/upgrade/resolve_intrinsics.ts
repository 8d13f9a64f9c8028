// Once a module is read, every intrinsic gets a declaration with its proper name and attributes.
// Where each new one lands, and the order of its uses, both show in the output of later passes.

import { type GlobalValue, IrFunction } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import {
  declareIntrinsic,
  isForeignIntrinsic,
  matchIntrinsic,
} from "../../ir/intrinsics/declarations.ts";
import type { FunctionType } from "../../ir/types.ts";
import { RELEASES } from "../../releases/releases.ts";
import type { Parser } from "../parser/parser.ts";
import { currentIntrinsic, upgradeCalls, upgradedType } from "./intrinsics.ts";
import { isDebugIntrinsic } from "./debug_calls.ts";
import { signatureFault } from "./signature_fault.ts";

/** Declarations that are to be replaced. Each has its `intrinsic`, and `.old` after its name. */
type Outdated = IrFunction[];

/** Marks the intrinsics that were declared, and declares those that were only called. */
export function declareIntrinsics(parser: Parser): Outdated {
  const outdated: Outdated = [];
  for (const fn of parser.module.functions) {
    if (!fn.name.startsWith("llvm.")) continue;
    refuseForeign(parser, fn.name, fn.sourceOffset);
    if (!adopt(fn)) outdated.push(fn);
  }
  for (const fn of outdated) fn.setName(`${fn.name}.old`);
  const { forward } = parser.globals;
  if (forward.size === 0) return outdated;
  const names = [...forward.keys()].filter((key) => typeof key === "string").sort();
  for (const name of names) {
    const { value, offset } = forward.get(name)!;
    if (declareCalled(parser, name, value, offset, outdated)) forward.delete(name);
  }
  return outdated;
}

/** Moves the uses of each outdated declaration to a proper one, at the end of the module. */
export function replaceOutdated(outdated: Outdated): void {
  for (const fn of outdated) {
    const base = fn.intrinsic!;
    if (!matchIntrinsic(base, fn.valueType)) {
      upgradeCalls(fn, base, upgradedType(base, fn.valueType)!);
      continue;
    }
    const proper = declareIntrinsic(fn.parent!, base, fn.valueType);
    if (proper.sourceOffset < 0) proper.sourceOffset = fn.sourceOffset;
    fn.replaceAllUsesWith(proper);
    fn.erase();
  }
}

/** False when the declaration is outdated. One that fits no spelling is left to the verifier. */
export function adopt(fn: IrFunction): boolean {
  const base = fn.intrinsic = currentIntrinsic(fn.name);
  if (!base || !fn.isDeclaration || isDebugIntrinsic(fn.name)) return true;
  const match = matchIntrinsic(base, fn.valueType);
  if (!match) return !upgradedType(base, fn.valueType);
  fn.attributes = match.attributes;
  return match.name === fn.name;
}

function refuseForeign(parser: Parser, name: string, offset: number): void {
  if (isForeignIntrinsic(name)) {
    parser.notImplemented(`the intrinsics of target ${name.split(".")[1]}`, offset);
  }
}

/** False when the name is no intrinsic's. */
function declareCalled(
  parser: Parser,
  name: string,
  placeholder: GlobalValue,
  offset: number,
  outdated: Outdated,
): boolean {
  refuseForeign(parser, name, offset);
  const base = isDebugIntrinsic(name) ? name : currentIntrinsic(name);
  if (!base || !placeholder.isUsed) return false;
  const declarations = new Map<FunctionType, IrFunction>();
  for (const use of placeholder.uses()) {
    const { user } = use;
    if (!(user instanceof Call) || use.index !== user.operandCount - 1) {
      return parser.fail("intrinsic can only be used as callee", offset);
    }
    const type = user.functionType;
    if (!declarations.has(type)) {
      declarations.set(type, declare(parser, base, type, offset, outdated));
    }
    use.set(declarations.get(type)!);
  }
  return true;
}

function declare(
  parser: Parser,
  base: string,
  type: FunctionType,
  offset: number,
  outdated: Outdated,
): IrFunction {
  const { module } = parser;
  let fn: IrFunction;
  if (isDebugIntrinsic(base)) {
    fn = module.global(base) as IrFunction ?? module.declareFunction(base, type);
  } else if (matchIntrinsic(base, type)) fn = declareIntrinsic(module, base, type);
  else if (upgradedType(base, type)) {
    outdated.push(fn = module.add(new IrFunction(`${base}.old`, type)));
    fn.intrinsic = base;
  } else if (RELEASES[type.context.release].explainsIntrinsicSignatures) {
    parser.fail(signatureFault(base, type), offset);
  } else parser.fail("invalid intrinsic signature", offset);
  if (fn.sourceOffset < 0) fn.sourceOffset = offset;
  return fn;
}
