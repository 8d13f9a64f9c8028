import type { Diagnostic } from "../../../support/diagnostic.ts";
import { InputError } from "../../../support/errors.ts";

/** IR text that LLVM rejects too. */
export class ParseError extends InputError {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message, diagnostic);
  }
}
