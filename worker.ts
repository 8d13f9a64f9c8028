// The entry of each of lit's workers.

import type * as serve from "./lit/run/workers/serve.ts";
import { load } from "./support/lazy.ts";
import { linked } from "./support/linked/start.ts";
import type * as toolbox from "./toolbox.ts";

const here = linked(import.meta);
const [{ serveTests }, { bundle }] = await Promise.all([
  load<typeof serve>(here, "./lit/run/workers/serve.ts"),
  load<typeof toolbox>(here, "./toolbox.ts"),
]);
await serveTests(bundle);
