// The entry of each of lit's workers.

import { serveTests } from "../lit/run/workers/serve.ts";
import { toolbox } from "./toolbox.ts";

serveTests(toolbox);
