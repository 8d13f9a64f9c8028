// Where lowlit's entries are. They keep their places in a bundle, but end in `.js`, and this code
// then lies in a chunk at the top.

import { fileURLToPath } from "node:url";

const here = new URL(import.meta.url).pathname;
const root = new URL(/\/cli\/locations\.[jt]s$/.test(here) ? ".." : ".", import.meta.url);
const ending = here.slice(here.lastIndexOf("."));

/**
 * The URL of each module that is run or imported from outside. Each is also among the exports in
 * deno.json, since `deno pack` leaves out any file that no export imports.
 */
export const ENTRIES = {
  cli: `${root}cli${ending}`,
  library: `${root}mod${ending}`,
  worker: `${root}cli/worker${ending}`,
  watcher: `${root}cli/watcher${ending}`,
} as const;

/** Deno's flag for lowlit's config, which only local sources have. */
export function configFlag(): string {
  const isCheckout = root.protocol === "file:" && ending === ".ts";
  return isCheckout ? `--config=${fileURLToPath(`${root}deno.json`)}` : "--no-config";
}
