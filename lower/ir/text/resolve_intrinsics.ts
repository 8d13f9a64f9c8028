// Once a module is read, every intrinsic gets a declaration with its proper name and attributes.
// Where each new one lands, and the order of its uses, both show in the output of later passes.

import type { GlobalValue, IrFunction } from "../globals.ts";
import { Call } from "../instructions.ts";
import {
  declareIntrinsic,
  intrinsicNamed,
  isForeignIntrinsic,
  matchIntrinsic,
} from "../intrinsics.ts";
import type { Parser } from "./parser.ts";

/** Declares the intrinsics that were only called, and corrects those that were declared. */
export function resolveIntrinsics(parser: Parser): void {
  const misnamed: IrFunction[] = [];
  for (const fn of parser.module.functions) {
    if (fn.name.startsWith("llvm.") && !adopt(parser, fn)) misnamed.push(fn);
  }
  for (const fn of misnamed) fn.setName("");
  const { forward } = parser.globals;
  const names = [...forward.keys()].filter((key) => typeof key === "string").sort();
  for (const name of names) {
    const { value, offset } = forward.get(name)!;
    if (declareCalled(parser, name, value, offset)) forward.delete(name);
  }
  parser.globals.finish();
  for (const fn of misnamed) {
    const proper = declareIntrinsic(parser.module, fn.intrinsic!, fn.valueType);
    if (proper.sourceOffset < 0) proper.sourceOffset = fn.sourceOffset;
    fn.replaceAllUsesWith(proper);
    fn.erase();
  }
}

/** Marks a declared intrinsic as one. False when it needs another name. */
function adopt(parser: Parser, fn: IrFunction): boolean {
  refuseForeign(parser, fn.name, fn.sourceOffset);
  fn.intrinsic = intrinsicNamed(fn.name);
  // What fits no spelling is left as it is, for the verifier.
  const match = fn.intrinsic && fn.isDeclaration && matchIntrinsic(fn.intrinsic, fn.valueType);
  if (!match) return true;
  fn.attributes = match.attributes;
  return match.name === fn.name;
}

function refuseForeign(parser: Parser, name: string, offset: number): void {
  if (isForeignIntrinsic(name)) {
    parser.notImplemented(`the intrinsics of target ${name.split(".")[1]}`, offset);
  }
}

function declareCalled(
  parser: Parser,
  name: string,
  placeholder: GlobalValue,
  offset: number,
): boolean {
  refuseForeign(parser, name, offset);
  const base = intrinsicNamed(name);
  if (!base || !placeholder.isUsed) return false;
  for (const use of placeholder.uses()) {
    const { user } = use;
    if (!(user instanceof Call) || use.index !== user.operandCount - 1) {
      return parser.fail("intrinsic can only be used as callee", offset);
    }
    const type = user.functionType;
    const isDeclared = parser.module.intrinsics.has(`${base} ${type.id}`);
    if (!isDeclared && !matchIntrinsic(base, type)) {
      parser.fail("invalid intrinsic signature", offset);
    }
    const declaration = declareIntrinsic(parser.module, base, type);
    if (declaration.sourceOffset < 0) declaration.sourceOffset = offset;
    use.set(declaration);
  }
  return true;
}
