// The module that `deno task test PATH…` hands to `deno test`.

import { registerTests } from "../mod.ts";

const valuesOf = (flag: string): string[] =>
  Deno.args.filter((arg) => arg.startsWith(flag)).map((arg) => arg.slice(flag.length));

try {
  await registerTests(Deno.args.filter((arg) => !arg.startsWith("--")), {
    release: valuesOf("--llvm=").at(-1),
    toolDirectories: valuesOf("--tools="),
  });
} catch (error) {
  console.error("%s", `lowlit: error: ${(error as Error).message}`);
  Deno.exit(2);
}
