// The record that `lowlit port` keeps of where each file came from. It lies with the configs because
// discovery reads it too, to run each test as the release that it was written for.

import { dirname, join } from "node:path";
import { toText, withoutByteOrderMark } from "../../support/bytes.ts";
import { readFile, statIfPresent } from "../../support/files.ts";
import { cannotRead } from "../output.ts";

export const PROVENANCE_FILE = "lowlit-ported.json";
const VERSION = 1;

/** Where one file came from. */
export interface Origin {
  /** Its path in the checkout, folder or patch. */
  readonly source: string;
  /** The path from the record to the source's `test` folder. Absent if not known, or for a patch. */
  readonly folder?: string;
  /** The patch's file name, if it came from one. */
  readonly patch?: string;
  readonly release?: string;
  /** Of the file as it was copied, with line feeds for line endings. */
  readonly sha256: string;
}

/** Origins by path from the folder. Empty if the folder has no record. */
export function readProvenance(folder: string): Map<string, Origin> {
  const path = join(folder, PROVENANCE_FILE);
  if (!statIfPresent(path)) return new Map();
  try {
    const { version, files } = JSON.parse(toText(withoutByteOrderMark(readFile(path))));
    if (version !== VERSION) throw new Error(`its version is ${version}; lowlit reads ${VERSION}`);
    const origins = new Map(Object.entries<Origin>(files));
    for (const [name, { source, sha256, release = "", folder = "" }] of origins) {
      if ([source, sha256, release, folder].every((field) => typeof field === "string")) continue;
      throw new Error(`the entry for "${name}" is malformed`);
    }
    return origins;
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** One sorted line a file, so that two ports merge cleanly. */
export function renderProvenance(origins: ReadonlyMap<string, Origin>): string {
  const rows = [...origins.keys()].sort().map((name) =>
    `    ${JSON.stringify(name)}: ${JSON.stringify(origins.get(name))}`
  );
  return `{\n  "version": ${VERSION},\n  "files": {\n${rows.join(",\n")}\n  }\n}\n`;
}

/** Finds the release of a ported test, reading each record once. */
export class PortedReleases {
  readonly #records = new Map<string, Map<string, Origin>>();

  of(path: string): string | undefined {
    for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
      if (!this.#records.has(folder)) this.#records.set(folder, readProvenance(folder));
      const record = this.#records.get(folder)!;
      if (record.size > 0) return record.get(path.slice(folder.length + 1))?.release;
    }
    return undefined;
  }
}
