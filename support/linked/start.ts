// Deno takes as long to load a small module as a small test takes to run, and one `opt` test needs
// over 200. So lowlit's programs load their code linked into a few scripts.

import type { Importer } from "../lazy.ts";
import { hasEveryPermission } from "../permissions.ts";
import { Registry } from "./registry.ts";
import { Store } from "./store.ts";

/** An older Deno has no `stripTypeScriptTypes`. */
const OLD_DENO = /^2\.[0-8]\./;

/**
 * What a program hands to `load` in place of its `import.meta`. The sources serve in a built
 * package, with few permissions, in a read-only checkout, and under `LOWLIT_TRACE`.
 */
export function linked(program: ImportMeta): Importer {
  const { url, dirname } = import.meta;
  const isCheckout = dirname !== undefined && url.endsWith(".ts") && !Deno.build.standalone;
  const isAble = isCheckout && !OLD_DENO.test(Deno.version.deno) && hasEveryPermission();
  if (!isAble || Deno.env.get("LOWLIT_TRACE")) return program;
  try {
    const store = new Store(`${dirname}/../..`, new URL("../..", url).href);
    return new Registry(store).importer(program.url);
  } catch {
    return program;
  }
}
