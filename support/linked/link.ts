// Turns modules into one script, in which each is a function. It reads only the
// forms that `deno fmt` writes and this project uses:
//
//   import [type] ({names} | * as name | name) from "specifier";
//   export [async | abstract] (function | class | const | type | interface) name
//
// Modules that import each other may take only functions from each other, as those are hoisted.

import { stripTypeScriptTypes } from "node:module";
import { posix } from "node:path";
import { isExternal, stampOf } from "./unit.ts";

const IMPORT = /^import (type )?(\{[^}]*\}|\* as \w+|\w+) from "([^"]+)";$/gm;
const EXPORT = /^export (?=(?:async |abstract )?(function\*?|class|const|type|interface) (\w+))/gm;

/**
 * The text of an expression for the `Units` of some modules and of all that they need.
 *
 * @param isKnown Which needs to leave out.
 */
export function link(root: string, paths: string[], isKnown: (name: string) => boolean): string {
  const wanted = new Set(paths);
  let units = "";
  for (const path of wanted) {
    // Taken before the source is read, so that an edit in between is seen by the next run.
    const stamp = stampOf(`${root}/${path}`);
    const source = new TextDecoder().decode(Deno.readFileSync(`${root}/${path}`));
    const { needs, body } = asFunction(path, source);
    for (const name of needs) if (!isExternal(name) && !isKnown(name)) wanted.add(name);
    const run = withoutTypes(path, `function run($exports, $need, $meta) {${body}}`);
    // The parentheses have V8 compile it at once, and so put it in Deno's code cache.
    units += `"${path}": { stamp: "${stamp}", needs: ${JSON.stringify(needs)}, run: (${run}) },\n`;
  }
  return `{\n${units}}`;
}

function asFunction(path: string, source: string): { needs: string[]; body: string } {
  const needs: string[] = [];
  const [functions, values] = [new Set<string>(), new Set<string>()];
  const body = source.replace(EXPORT, (_, kind: string, name: string) => {
    if (kind.startsWith("function")) functions.add(name);
    else if (kind === "class" || kind === "const") values.add(name);
    return "";
  }).replace(IMPORT, (_, isType, clause: string, specifier: string) => {
    const target = isType ? undefined : bindingText(clause);
    if (target === undefined) return "";
    needs.push(specifier[0] === "." ? posix.join(path, "..", specifier) : specifier);
    return `const ${target} = $need(${JSON.stringify(needs.at(-1))});`;
  }).replace(/\bimport\.meta(?=,|\.url)/g, "$$meta");
  const publish = (names: Set<string>): string =>
    [...names].map((name) => `$exports.${name} = ${name};`).join("");
  return { needs, body: `${publish(functions)}${body}\n${publish(values)}` };
}

function withoutTypes(path: string, code: string): string {
  try {
    return stripTypeScriptTypes(code, { mode: "transform" });
  } catch (cause) {
    throw new Error(`cannot link ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** What an import declares, as the left side of a `const`. Undefined if it names only types. */
function bindingText(clause: string): string | undefined {
  if (clause[0] === "*") return clause.slice("* as ".length);
  if (clause[0] !== "{") return `{ default: ${clause} }`;
  const names = clause.slice(1, -1).split(",").map((name) => name.trim())
    .filter((name) => name !== "" && !name.startsWith("type "));
  return names.length > 0 ? `{ ${names.join().replaceAll(" as ", ": ")} }` : undefined;
}
