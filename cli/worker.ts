// The entry of each of lit's workers.

import { serveTests } from "../lit/run/workers/serve.ts";
import { bundle } from "./toolbox.ts";

await serveTests(bundle);
