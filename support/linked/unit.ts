import { statIfPresent } from "../files.ts";
import type { Importer } from "../lazy.ts";

/** What a module exports. */
export type Exports = Record<string, unknown>;

/** A module as a function. It names others by their paths from the root, or as `node:` or `npm:`. */
export interface Unit {
  /** Its source's stamp when it was linked. */
  readonly stamp: string;
  readonly needs: readonly string[];
  run(exports: Exports, need: (name: string) => Exports, meta: Importer): void;
}

/** Modules by their paths from the root. */
export type Units = Readonly<Record<string, Unit>>;

/** Whether a name is of a module that is not lowlit's. */
export function isExternal(name: string): boolean {
  return name.includes(":");
}

/** What changes when a file does, even if its date is then set back. Empty if there is none. */
export function stampOf(path: string): string {
  const info = statIfPresent(path);
  return info ? `${info.size} ${info.mtime?.getTime()} ${info.ctime?.getTime()}` : "";
}
