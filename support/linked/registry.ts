// The linked modules of one thread. As with `import`, each runs once, after those that it needs.

import * as errors from "../errors.ts";
import * as files from "../files.ts";
import type { Importer } from "../lazy.ts";
import type { Store } from "./store.ts";
import { type Exports, isExternal, stampOf, type Unit, type Units } from "./unit.ts";

/** Never linked: a user's tool, which imports the sources, throws and catches their errors. */
const SHARED: Readonly<Record<string, Exports>> = {
  "support/errors.ts": errors,
  "support/files.ts": files,
};

export class Registry {
  readonly #exports = new Map<string, Exports>(Object.entries(SHARED));
  readonly #units = new Map<string, Unit>();
  readonly #imports = new Map<string, Promise<Exports>>();

  constructor(private readonly store: Store) {}

  /** For the module at a URL. */
  importer(url: string): Importer {
    return { url, import: this.#import };
  }

  readonly #import = (url: string): Promise<Exports> => {
    const path = url.slice(this.store.rootUrl.length);
    if (!this.#imports.has(path)) this.#imports.set(path, this.#load(path));
    return this.#imports.get(path)!;
  };

  async #load(path: string): Promise<Exports> {
    let missing = this.#missingFor(path);
    if (!missing.every(isExternal)) missing = await this.#fetch(path);
    for (const name of missing) this.#exports.set(name, await import(name));
    return this.#need(path);
  }

  /** Gets the units that a module needs, and returns the external modules that are still missing. */
  async #fetch(path: string): Promise<string[]> {
    const stored = await this.store.read(path);
    const stampNow = (name: string): string => stampOf(`${this.store.root}/${name}`);
    this.#add(stored, (name) => stored[name].stamp === stampNow(name));
    const missing = this.#missingFor(path);
    if (missing.every(isExternal)) return missing;
    // What other runs have needed stays, or they would take turns to replace it.
    const others = [...missing, ...Object.keys(stored)].filter(stampNow);
    this.#add(await this.store.write(path, others, this.#isKnown), () => true);
    return this.#missingFor(path);
  }

  #add(units: Units, isFresh: (name: string) => boolean): void {
    for (const name in units) {
      if (!this.#isKnown(name) && isFresh(name)) this.#units.set(name, units[name]);
    }
  }

  readonly #isKnown = (name: string): boolean => this.#units.has(name) || this.#exports.has(name);

  #missingFor(path: string): string[] {
    const missing: string[] = [];
    const names = new Set([path]);
    for (const name of names) {
      if (this.#exports.has(name)) continue;
      const unit = this.#units.get(name);
      if (unit) unit.needs.forEach(names.add, names);
      else missing.push(name);
    }
    return missing;
  }

  readonly #need = (name: string): Exports => {
    let exports = this.#exports.get(name);
    if (exports) return exports;
    this.#exports.set(name, exports = Object.create(null) as Exports);
    this.#units.get(name)!.run(exports, this.#need, this.importer(this.store.rootUrl + name));
    return exports;
  };
}
