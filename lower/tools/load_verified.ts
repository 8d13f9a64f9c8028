import { InputError, withPlace } from "../../support/errors.ts";
import type { Source } from "../../support/source.ts";
import { type Input, loadInput } from "../container/load_input.ts";
import type { LoadOptions } from "../text/load_module.ts";
import { verifyModule } from "../verify/verify_module.ts";

/** Text, bitcode or a container. The device trusts types, so the module is verified. */
export function loadVerified(source: Source, options: LoadOptions = {}): Input {
  const input = withPlace(source.name, () => loadInput(source, options));
  const complaints = verifyModule(input.module);
  if (!complaints) return input;
  throw new InputError(`input module is broken!\n${complaints.trimEnd()}`, source.name);
}
