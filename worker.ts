// The entry of each of lit's workers.

import { serveTests } from "./lit/run/worker.ts";
import { bundle } from "./toolbox.ts";

serveTests(bundle);
