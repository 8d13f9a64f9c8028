// The entry of the process that makes `deno test --watch` rerun a module when its tests change.

import { touchOnChange } from "../lit/bridge/watch.ts";

await touchOnChange(JSON.parse(Deno.args[0]));
