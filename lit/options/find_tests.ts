import { diagnosticPrinter } from "../output.ts";
import { discoverTests } from "../run/discover.ts";
import type { Test } from "../run/found.ts";
import { applyOverrides } from "../run/select.ts";
import type { Toolbox } from "../toolbox.ts";
import { UsageError } from "../usage_error.ts";
import type { Flags } from "./flags.ts";
import { configOptionsFrom, overridesFrom } from "./request.ts";

/** The tests that a command line names, before any filter. A path with none is an error. */
export async function findTests(flags: Flags, toolbox: Toolbox): Promise<Test[]> {
  const paths = flags.positionals;
  if (paths.length === 0) throw new UsageError("name a test file or a directory; see --help");
  const onDiagnostic = diagnosticPrinter(flags.value("diagnostic-level"));
  const onEmptyPath = (path: string): void => {
    if (!flags.has("allow-empty-runs")) throw new UsageError(`found no tests in ${path}`);
  };
  const options = { ...configOptionsFrom(flags), onDiagnostic, onEmptyPath };
  const found = await discoverTests(paths, toolbox, options);
  if (found.length === 0) throw new UsageError(`found no tests in ${paths.join(", ")}`);
  return applyOverrides(found, overridesFrom(flags));
}
