// Linked code is kept in the checkout, as Python keeps its bytecode: one file for each module that
// is loaded lazily, with all that it has been found to need.

import { fromText } from "../bytes.ts";
import { replaceFile } from "../files.ts";
import { load } from "../lazy.ts";
import { stampOf, type Units } from "./unit.ts";

const FOLDER = ".cache/linked";

export class Store {
  readonly #linker = `${Deno.version.deno} ${stampOf(`${import.meta.dirname}/link.ts`)}`;

  /** Takes the project's root as a path, and as a URL. Throws if nothing can be stored there. */
  constructor(readonly root: string, readonly rootUrl: string) {
    Deno.mkdirSync(`${root}/${FOLDER}`, { recursive: true });
  }

  /** What was stored for a module, however old. */
  async read(path: string): Promise<Units> {
    const stored = await import(this.rootUrl + fileFor(path)).catch(() => undefined);
    return stored?.linker === this.#linker ? stored.units : {};
  }

  /** Links a module, some others, and what they need but for the known, and stores that for it. */
  async write(path: string, others: string[], isKnown: (name: string) => boolean): Promise<Units> {
    const { link } = await load<typeof import("./link.ts")>(import.meta, "./link.ts");
    const units = link(this.root, [path, ...others], isKnown);
    try {
      const text = `export const units = ${units}, linker = "${this.#linker}";`;
      replaceFile(`${this.root}/${fileFor(path)}`, fromText(text));
    } catch {
      // On a full disk, or in another user's checkout, the next run links it again.
    }
    return new Function(`"use strict"; return ${units}`)();
  }
}

function fileFor(path: string): string {
  return `${FOLDER}/${path.replaceAll("/", ".")}.js`;
}
