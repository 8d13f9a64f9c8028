// Before it runs a module, Deno reads every file that a literal `import()` in it could reach, which
// for all of lowlit takes as long as starting Deno. Where much lies behind an import, its path is
// therefore passed as a value, and its type beside it so that it is still checked.

/** The URL of a module named from another. In a built package, modules end in `.js`. */
export function moduleUrl(from: ImportMeta, path: string): string {
  return new URL(from.url.endsWith(".js") ? path.replace(/ts$/, "js") : path, from.url).href;
}

/** Imports a module that Deno has not looked at yet. */
export function load<Module>(from: ImportMeta, path: string): Promise<Module> {
  return import(moduleUrl(from, path));
}
