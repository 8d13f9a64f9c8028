import assert from "node:assert/strict";
import { dirname, join, relative, resolve } from "node:path";
import { filesUnder, PROJECT } from "./project.ts";

/** A folder imports only from itself and from those before it. */
const ORDER = [
  "support",
  "filecheck",
  "lit",
  ...[
    "releases",
    "ir",
    "analysis",
    "edit",
    "text",
    "bitcode",
    "verify",
    "manager",
    "dxil",
    "container",
    "validate",
    "device",
    "passes",
    "hlsl",
    "tools",
    "api",
  ].map((name) => `lower/${name}`),
  "cli",
  "cli.ts",
  "mod.ts",
];

const sources = ["support", "filecheck", "lit", "lower", "cli"]
  .flatMap((part) => filesUnder(join(PROJECT, part), /\.ts$/))
  .map((file) => relative(PROJECT, file)).concat("cli.ts", "mod.ts");

const codeOf = (file: string) =>
  Deno.readTextFileSync(join(PROJECT, file)).replace(/^ *(\/\/|\/?\*).*/gm, "");

/** What each file imports, types and `import()` included. */
const imports = new Map(sources.map((file) => [
  file,
  [...codeOf(file).matchAll(/(?:from |import ?\(?\s*)"(\.\.?\/[^"]+\.ts)"/g)]
    .map(([, path]) => relative(PROJECT, resolve(PROJECT, dirname(file), path))),
]));

const edges = [...imports].flatMap(([from, files]) => files.map((to) => [from, to]));

const rankOf = (file: string) =>
  ORDER.findIndex((part) => file === part || file.startsWith(`${part}/`));

Deno.test("every source lies in a known layer", () => {
  assert.deepEqual(sources.filter((file) => rankOf(file) < 0), []);
});

Deno.test("a folder imports only from those before it", () => {
  assert.ok(edges.length > sources.length);
  assert.deepEqual(edges.filter(([from, to]) => rankOf(to) > rankOf(from) || rankOf(to) < 0), []);
});

Deno.test("the compiler knows neither lit nor FileCheck", () => {
  const crosses = ([from, to]: string[]) => /^lower\//.test(from) && /^(lit|filecheck)\//.test(to);
  assert.deepEqual(edges.filter(crosses), []);
});

Deno.test("the validator and the device share nothing with what they judge", () => {
  const crosses = ([from, to]: string[]) =>
    /^lower\/(validate|device)\//.test(from) && /^lower\/(passes|hlsl)\//.test(to);
  assert.deepEqual(edges.filter(crosses), []);
});

Deno.test("no files import each other, but the IR's core classes", () => {
  const reachesItself = (file: string) => {
    const reached = new Set(imports.get(file));
    for (const next of reached) for (const each of imports.get(next) ?? []) reached.add(each);
    return reached.has(file);
  };
  const isCore = (file: string) => ["lower/ir", "lower/ir/instructions"].includes(dirname(file));
  assert.deepEqual(sources.filter((file) => !isCore(file) && reachesItself(file)), []);
});

Deno.test("no tool touches the state of the process", () => {
  const offenders = sources.filter((file) =>
    /^(filecheck|lower)\//.test(file) &&
    /\bDeno\.(exit|env|chdir|cwd|std(in|out|err))\b/.test(codeOf(file))
  );
  assert.deepEqual(offenders, []);
});

Deno.test("no test changes what its process shares with the test files beside it", () => {
  const offenders = filesUnder(join(PROJECT, "tests"), /^(?!external).*_test\.ts$/)
    .map((file) => relative(PROJECT, file))
    .filter((file) => /\b(Deno|process)\.(chdir|umask|env\.(set|delete))\(/.test(codeOf(file)));
  assert.deepEqual(offenders, []);
});
