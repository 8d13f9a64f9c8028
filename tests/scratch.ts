import { dirname, join } from "node:path";
import { toArray } from "../support/bytes.ts";

/** A temporary directory holding the given byte-string files, removed by `using`. */
export function scratch(files: Record<string, string> = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "lowlit-test-" }));
  for (const [name, contents] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(path, name)), { recursive: true });
    Deno.writeFileSync(join(path, name), toArray(contents));
  }
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
