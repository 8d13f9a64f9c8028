import type { Diagnostic } from "../../../support/diagnostic.ts";

/** IR text that LLVM rejects too. */
export class ParseError extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}
