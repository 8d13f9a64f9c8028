// Some passes carry LLVM's name but know only a part of its work. Each must be sure that the rest
// would leave the function alone, and is otherwise not implemented for it.

import { NotImplemented } from "../../../support/errors.ts";
import { isSimpleAccess } from "../../analysis/effects.ts";
import { Call, type Instruction, isMemoryAccess, RareInstruction } from "../../ir/instructions.ts";

/** Ends a pass with no verdict, at an instruction that LLVM might treat differently. */
export function cannotTell(pass: string, at: Instruction): never {
  const place = at.sourceOffset < 0
    ? undefined
    : at.function.parent!.source?.place(at.sourceOffset);
  throw new NotImplemented(`pass ${pass} on this ${at.opcode}`, place);
}

/** What might be one of the C library's functions on memory, whose meaning LLVM knows by name. */
const LIBRARY_NAME = /alloc|free|dup|^_*(mem|str|stp|wc|bzero|bcopy)|^_Z[nd]|^\?\?/;

/** Whether all that LLVM knows of an instruction is its opcode, flags and memory effects. */
export function isPlain(at: Instruction): boolean {
  if (at.attachments || at.debugRecords || at.debugLocation || at instanceof RareInstruction) {
    return false;
  }
  if (isMemoryAccess(at)) return isSimpleAccess(at);
  return at instanceof Call ? isPlainCall(at) : at.opcode !== "fence";
}

function isPlainCall(call: Call): boolean {
  const callee = call.calledFunction;
  if (!callee || call.opcode !== "call" || call.tail === "musttail" || call.bundles.length > 0) {
    return false;
  }
  if (callee.name.startsWith("llvm.")) return callee.name.startsWith("llvm.dx.");
  return !LIBRARY_NAME.test(callee.name) &&
    [call.attributes, callee.attributes].every(({ function: own, params }) =>
      !own.has("allockind") && !own.has("strictfp") &&
      params.every((set) =>
        !/returned|initializes|byval|dead_on/.test([...set.keywords.keys()].join())
      )
    );
}
