// Before it runs a module, Deno reads every file that a literal `import()` in it could reach, which
// for all of lowlit takes as long as starting Deno. Nor would it find a linked module. A path is
// therefore passed as a value, and its type beside it so that it is still checked.

/** A module's `import.meta`, or what stands for it in a linked module. */
export interface Importer {
  readonly url: string;
  readonly import?: (url: string) => Promise<unknown>;
}

/** The URL of a module named from another. In a built package, modules end in `.js`. */
export function moduleUrl(from: Importer, path: string): string {
  return new URL(from.url.endsWith(".js") ? path.replace(/ts$/, "js") : path, from.url).href;
}

/** Imports a module that Deno has not looked at yet. */
export function load<Module>(from: Importer, path: string): Promise<Module> {
  const url = moduleUrl(from, path);
  return from.import?.(url) as Promise<Module> ?? import(url);
}
