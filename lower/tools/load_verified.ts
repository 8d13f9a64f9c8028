// Reading a module for the tools that run it, and what all tools say of one that cannot be read.

import type { Bytes } from "../../support/bytes.ts";
import { renderDiagnostic } from "../../support/diagnostic.ts";
import type { Source } from "../../support/source.ts";
import { MalformedInput } from "../bitcode/malformed.ts";
import { type Input, loadInput } from "../container/load_input.ts";
import type { LoadOptions } from "../text/load_module.ts";
import { ParseError } from "../text/parser/parse_error.ts";
import { verifyModule } from "../verify/verify_module.ts";

/** A file that holds no valid module. The message is located, and ends in a newline. */
export class InvalidModule extends Error {}

/** Text, bitcode or a container. The device trusts types, so the module is verified. */
export function loadVerified(source: Source, options: LoadOptions = {}): Input {
  let input: Input;
  try {
    input = loadInput(source, options);
  } catch (error) {
    throw new InvalidModule(syntaxComplaint(source.name, error));
  }
  const complaints = verifyModule(input.module);
  if (!complaints) return input;
  throw new InvalidModule(`${source.name}: error: input module is broken!\n${complaints}`);
}

/** Words what `loadInput` threw about a file. Any other error is thrown on. */
export function syntaxComplaint(file: Bytes, error: unknown): Bytes {
  if (error instanceof ParseError) return renderDiagnostic(error.diagnostic);
  if (error instanceof MalformedInput) return `${file}: error: ${error.message}\n`;
  throw error;
}
