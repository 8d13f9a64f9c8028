// The `lowlit` command.

import "./cli/require_deno.ts";
import { runCommand } from "./cli/commands.ts";
// These are started by their URLs, and `deno pack` compiles only what an entry names.

// Exits outright, since a worker that is stuck in a tool would keep the process alive.
Deno.exit(await runCommand(Deno.args));
