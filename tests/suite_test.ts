// The project's own `.ll` and `.test` files, run by lowlit itself.

import { registerTests } from "../mod.ts";

await registerTests(import.meta.dirname!);
