// The `lowlit` command.

import type * as commands from "./commands.ts";
import { load } from "./support/lazy.ts";
import { linked } from "./support/linked/start.ts";

const { runCommand } = await load<typeof commands>(linked(import.meta), "./commands.ts");
// Exits outright, since a worker that is stuck in a tool would keep the process alive.
Deno.exit(await runCommand(Deno.args));
