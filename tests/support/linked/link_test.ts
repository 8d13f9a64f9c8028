// The linker reads text and not syntax, so these hold every source to the forms that it gets right.

import assert from "node:assert/strict";
import { stripTypeScriptTypes } from "node:module";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { link } from "../../../support/linked/link.ts";
import { Registry } from "../../../support/linked/registry.ts";
import { filesUnder, PROJECT } from "../../project.ts";

const PATHS = [
  ...["support", "filecheck", "lit", "lower"]
    .flatMap((part) => filesUnder(join(PROJECT, part), /\.ts$/))
    .map((file) => relative(PROJECT, file)).filter((path) => !path.startsWith("support/linked/")),
  ...["commands.ts", "install.ts", "toolbox.ts", "tasks/test/relay.ts"],
];
const TEXTS = new Map(PATHS.map((path) => [path, link(PROJECT, [path], () => true)]));
const UNITS = Object.assign({}, ...TEXTS.values().map((text) => Function(`return ${text}`)()));

const sourceOf = (path) => Deno.readTextFileSync(join(PROJECT, path));

/** What `pick` makes of each node of some code that a selector matches. */
function nodesOf(code, selector, pick) {
  const found = [];
  const create = () => ({ [selector]: (node) => void found.push(pick(node)) });
  Deno.lint.runPlugin({ name: "nodes", rules: { all: { create } } }, "code.ts", code);
  return found;
}

function reachedFrom(path) {
  const reached = new Set(UNITS[path].needs);
  for (const name of reached) UNITS[name]?.needs.forEach((need) => reached.add(need));
  return reached;
}

Deno.test("a linked module exports what its source does", async () => {
  const rootUrl = `${pathToFileURL(PROJECT)}/`;
  const store = { root: PROJECT, rootUrl, read: () => UNITS };
  const importer = new Registry(store).importer(rootUrl);
  const kinds = (module) =>
    Object.fromEntries(Object.entries(module).map(([name, value]) => [name, typeof value]));
  for (const path of PATHS) {
    const url = rootUrl + path;
    assert.deepEqual(kinds(await importer.import(url)), kinds(await import(url)), path);
  }
});

Deno.test("linking changes no text that a module holds", () => {
  const linkerText = /^(node:|npm:|\d+ \d+ \d+$)|\.ts$/;
  const textsOf = (code) =>
    nodesOf(code, "Literal, TemplateElement", (node) => String(node.cooked ?? node.value))
      .filter((text) => !linkerText.test(text));
  for (const [path, text] of TEXTS) {
    const source = stripTypeScriptTypes(sourceOf(path), { mode: "transform" });
    assert.deepEqual(textsOf(`(${text})`), textsOf(source), path);
  }
});

Deno.test("no module names another in an import(), which would load it a second time", () => {
  const specifiers = PATHS.flatMap((path) =>
    nodesOf(sourceOf(path), "ImportExpression", ({ source }) => source.value ?? "")
  );
  assert.ok(specifiers.length > 0);
  assert.deepEqual(specifiers.filter((specifier) => specifier.startsWith(".")), []);
});

Deno.test("modules that import each other take only functions from each other", () => {
  const taken = PATHS.flatMap((path) =>
    [...TEXTS.get(path).matchAll(/const ([^=]+) = \$need\("([^"]+\.ts)"\)/g)]
      .filter(([, , from]) => reachedFrom(from).has(path))
      .flatMap(([, names, from]) => names.match(/(?<!: )\b\w+/g).map((name) => ({ name, from })))
  );
  const isFunction = ({ name, from }) =>
    new RegExp(`^export (async )?function\\*? ${name}\\b`, "m").test(sourceOf(from));
  assert.ok(taken.length > 0);
  assert.deepEqual(taken.filter((each) => !isFunction(each)), []);
});
