// The module that `deno task test PATH…` hands to `deno test`. It does without mod.ts, which
// would load the compiler into a thread that may never use it.

import { bridgeTests } from "../lit/bridge.ts";
import { bundle } from "../toolbox.ts";

const valuesOf = (flag: string): string[] =>
  Deno.args.filter((arg) => arg.startsWith(flag)).map((arg) => arg.slice(flag.length));

try {
  await bridgeTests(Deno.args.filter((arg) => !arg.startsWith("--")), bundle, {
    release: valuesOf("--llvm=").at(-1),
    toolDirectories: valuesOf("--tools="),
  });
} catch (error) {
  // The message names the path or flag at fault; a trace would only bury it.
  throw Object.assign(error as Error, { stack: (error as Error).message });
}
