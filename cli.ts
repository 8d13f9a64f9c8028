// The `lowlit` command.

import "./cli/require_deno.ts";
import { runCommand } from "./cli/commands.ts";

// Exits outright, since a worker that is stuck in a tool would keep the process alive.
Deno.exit(await runCommand(Deno.args));
