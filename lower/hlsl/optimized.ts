// Clang's -O1 to -O3, for the few modules whose output does not depend on LLVM's whole optimizer:
// those whose functions each return an argument, as it is or with its bits reinterpreted.

import { NotImplemented } from "../../support/errors.ts";
import { eraseDead } from "../edit/dead_code.ts";
import { AttributeSet } from "../ir/attributes.ts";
import { Argument, type IrFunction } from "../ir/globals.ts";
import { Alloca, Call, Load, Return, Store } from "../ir/instructions.ts";
import type { Module } from "../ir/module.ts";
import type { Value } from "../ir/value.ts";

const INFERRED = ["mustprogress", "nofree", "nosync", "nounwind", "willreturn"];

/** Even with no passes, -O1 marks the lifetime of every slot but those of parameters and results. */
export function requireNoLifetimes(module: Module): void {
  const slots = module.definitions().flatMap((fn) => fn.instructions()).filter((at) =>
    at instanceof Alloca
  );
  if (slots.every(({ name }) => /[._]addr\d*$|^retval$|^result\.ptr$/.test(name))) return;
  throw new NotImplemented("the lifetime markers of -O1 and above");
}

/** For a module whose calls have been inlined. */
export function optimizeTrivialFunctions(module: Module): void {
  const definitions = module.definitions();
  const isTrivial = [...module.variables].length === 0 && definitions.every(reduce);
  if (!isTrivial) throw new NotImplemented("LLVM's optimization pipeline");
  for (const fn of [...module.functions]) fn.isDeclaration ? fn.erase() : inferAttributes(fn);
}

/** Removes a function's slots, and says whether what is left is trivial. */
function reduce(fn: IrFunction): boolean {
  if (fn.blocks.first!.next || fn.args.some(({ type }) => type.kind === "pointer")) return false;
  const contents = new Map<Value, Value>();
  for (const at of fn.instructions()) {
    if (at instanceof Store && at.pointer instanceof Alloca) {
      contents.set(at.pointer, at.value);
      at.erase();
    } else if (at instanceof Load && contents.get(at.pointer)?.type === at.type) {
      at.replaceWith(contents.get(at.pointer)!);
    } else if (at instanceof Call && at.intrinsic === "llvm.experimental.convergence.entry") {
      if (at.isUsed) return false;
      at.erase();
    } else if (at instanceof Call || at instanceof Store || at instanceof Load) return false;
  }
  eraseDead(fn.instructions());
  const [first] = fn.instructions();
  const end = first.opcode === "bitcast" ? first.next : first;
  return end instanceof Return && (!end.value || first.operand(0) instanceof Argument);
}

function inferAttributes(fn: IrFunction): void {
  const { function: { keywords, strings }, result, params } = fn.attributes;
  const kept = new AttributeSet(
    new Map([...keywords].filter(([word]) => word !== "convergent")),
    strings,
  );
  const { value } = fn.blocks.first!.terminator as Return;
  fn.unnamedAddress = "local_unnamed_addr";
  fn.attributes = {
    function: INFERRED.reduce((set, word) => set.with(word), kept).with("memory", "none"),
    result,
    params: params.map((set, at) => fn.args[at] === value ? set.with("returned") : set),
  };
}
