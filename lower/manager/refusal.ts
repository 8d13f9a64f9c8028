// A fault that is found deep inside the rewriting of one instruction is thrown. The pass, which
// knows the instruction, catches it and reports it there.

import type { GlobalValue } from "../ir/globals.ts";
import { type Instruction, isInstruction } from "../ir/instructions.ts";
import type { ErrorSink } from "./errors.ts";

/** Why an instruction cannot be rewritten. */
export class Refusal extends Error {
  /** @param form "llvm" for a complaint that LLVM makes too, which tests expect in its form. */
  constructor(message: string, readonly form: "own" | "llvm" = "own") {
    super(message);
  }
}

/** Reports a caught {@link Refusal}, and throws anything else on. */
export function reportRefusal(
  error: unknown,
  at: Instruction | GlobalValue,
  errors: ErrorSink,
): void {
  if (!(error instanceof Refusal)) throw error;
  if (error.form === "llvm" && isInstruction(at)) errors.unsupported(at, error.message);
  else errors.refuse(at, error.message);
}
