// Reading a module for the tools that run it.

import type { Bytes } from "../../support/bytes.ts";
import { renderDiagnostic } from "../../support/diagnostic.ts";
import type { Source } from "../../support/source.ts";
import { MalformedInput } from "../bitcode/malformed.ts";
import { type Input, loadInput } from "../container/load_input.ts";
import type { LoadOptions } from "../text/load_module.ts";
import { ParseError } from "../text/parser/parse_error.ts";
import { verifyModule } from "../verify/verify_module.ts";

/** A file that holds no sound module. The message is located, and ends in a newline. */
export class UnsoundModule extends Error {
  constructor(readonly complaint: Bytes) {
    super(complaint);
  }
}

/** Text, bitcode or a container. The device trusts types, so the module is verified. */
export function loadSoundModule(source: Source, options: LoadOptions = {}): Input {
  try {
    const input = loadInput(source, options);
    const complaints = verifyModule(input.module);
    if (!complaints) return input;
    throw new UnsoundModule(`${source.name}: error: input module is broken!\n${complaints}`);
  } catch (error) {
    if (error instanceof ParseError) throw new UnsoundModule(renderDiagnostic(error.diagnostic));
    if (!(error instanceof MalformedInput)) throw error;
    throw new UnsoundModule(`${source.name}: error: ${error.message}\n`);
  }
}
