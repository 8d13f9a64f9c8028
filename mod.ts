/**
 * Runs LLVM-style test files unchanged, with nothing installed but Deno.
 *
 * @module
 */

import { fileURLToPath } from "node:url";
import type { RegisterOptions } from "./lit/bridge.ts";
import { load } from "./support/lazy.ts";
import { bundle } from "./toolbox.ts";

export type { RegisterOptions } from "./lit/bridge.ts";
export type { ConfigTool, LitConfig } from "./lit/config/native.ts";
export type { Tool, ToolCall } from "./support/tool.ts";

/**
 * Makes each LLVM-style test in some files or directories a `Deno.test`.
 *
 * @example
 * ```ts ignore
 * import { registerTests } from "@lowlit/lowlit";
 *
 * await registerTests(import.meta.dirname!);
 * ```
 */
export async function registerTests(
  paths: string | URL | readonly (string | URL)[],
  options: RegisterOptions = {},
): Promise<void> {
  const { bridgeTests } = await load<typeof import("./lit/bridge.ts")>(
    import.meta,
    "./lit/bridge.ts",
  );
  const hostPaths = [paths].flat().map((path) => path instanceof URL ? fileURLToPath(path) : path);
  await bridgeTests(hostPaths, bundle, options);
}
