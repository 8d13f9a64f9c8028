// Gets lowlit in each way that a user can, outside the checkout, and uses it as they would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ENTRIES } from "../../../cli/locations.ts";
import { scratch } from "../../scratch.ts";
import { PROJECT } from "../places.ts";
import { DENO, run, runSuite, serve, succeed, SUITE, useCommands, useLibrary } from "./user.ts";

const CLI = join(PROJECT, "cli.ts");
const LIBRARY = pathToFileURL(join(PROJECT, "mod.ts")).href;

/** .ci/run installs these. */
const otherDeno = (version: string) =>
  join(PROJECT, `.cache/deno-${version}/node_modules/.bin/deno`);

Deno.test("a checkout runs as it is, and installs its commands", async () => {
  using directory = scratch(SUITE);
  await runSuite(directory.path, [DENO, "run", "-A", CLI, "lit"]);
  await useLibrary(directory.path, LIBRARY);
  const install = [DENO, "task", "install", `--root=${directory.path}/root`];
  await succeed(PROJECT, install);
  assert.match((await run(PROJECT, install)).output, /exists; --force replaces it/);
  await succeed(PROJECT, [...install, "--force"]);
  await useCommands(directory.path);
});

Deno.test("a clone of a git URL installs commands that outlive it", async () => {
  using directory = scratch(SUITE);
  const clone = join(directory.path, "clone");
  await succeed(directory.path, ["git", "clone", "--quiet", pathToFileURL(PROJECT).href, clone]);
  await useLibrary(directory.path, "./clone/mod.ts");
  await succeed(clone, [DENO, "task", "install", `--root=${directory.path}/root`]);
  Deno.removeSync(clone, { recursive: true });
  await useCommands(directory.path);
});

Deno.test("a built package installs its commands and imports", async () => {
  using directory = scratch({ ...SUITE, "package.json": "{}" });
  await succeed(PROJECT, [DENO, "task", "package", `${directory.path}/lowlit.tgz`]);
  await succeed(directory.path, ["npm", "install", "--offline", "./lowlit.tgz"]);
  const cli = "node_modules/@lowlit/lowlit/cli.js";
  await succeed(directory.path, [DENO, "run", "-A", cli, "install", "--root=root"]);
  await useCommands(directory.path);
  await useLibrary(directory.path, "@lowlit/lowlit");
  await succeed(directory.path, [DENO, "check", "suite_test.ts"]);
});

Deno.test("the package of a plain deno pack has every entry", async () => {
  using directory = scratch({ ...SUITE, "package.json": "{}" });
  const archive = join(directory.path, "lowlit.tgz");
  await succeed(PROJECT, [DENO, "pack", "--quiet", "--allow-dirty", `--output=${archive}`]);
  await succeed(directory.path, ["npm", "install", "--prefer-offline", archive]);
  const root = join(directory.path, "node_modules/@lowlit/lowlit");
  for (const url of Object.values(ENTRIES)) {
    const entry = relative(PROJECT, fileURLToPath(url)).replace(/\.ts$/, ".js");
    assert.ok(existsSync(join(root, entry)), entry);
  }
  await useLibrary(directory.path, "@lowlit/lowlit");
});

Deno.test("a URL runs, imports and installs", async () => {
  using directory = scratch(SUITE);
  const prefix = "/@lowlit/lowlit/0.2.0";
  await using server = serve(async (path) => {
    const body = await Deno.readFile(join(PROJECT, path.slice(prefix.length))).catch(() => null);
    const type = { ".ts": "text/typescript", ".js": "text/javascript" }[extname(path)];
    const headers = { "content-type": type ?? "text/plain" };
    return new Response(body, { status: body ? 200 : 404, headers });
  });
  const lowlit = [DENO, "run", "-A", `${server.url}${prefix}/cli.ts`];
  await runSuite(directory.path, [...lowlit, "lit"]);
  const score = [
    ...lowlit,
    "conformance",
    "suite/0.ll",
    "--baseline=b.json",
    "--update",
    "--html=r.html",
  ];
  await succeed(directory.path, score);
  await useLibrary(directory.path, `${server.url}${prefix}/mod.ts`);
  await succeed(directory.path, [...lowlit, "install", "--root=root"]);
  await useCommands(directory.path);
});

Deno.test("a checkout with no registry says what it lacks, and installs its sources", async () => {
  using directory = scratch({ ...SUITE, "diff.test": "RUN: echo a | diff - %s" });
  const requests: string[] = [];
  await using registry = serve((path) => (requests.push(path), new Response("", { status: 404 })));
  const offline = { DENO_DIR: join(directory.path, "cache"), NPM_CONFIG_REGISTRY: registry.url };
  const lit = [DENO, "run", "-A", CLI, "lit", "-v"];
  for (const path of ["suite/0.ll", "diff.test"]) {
    const { code, output } = await run(directory.path, [...lit, path], offline);
    assert.notEqual(code, 0);
    assert.match(output, /cannot fetch a library/);
    assert.doesNotMatch(output, /crashed|\n +at /);
  }
  const install = [DENO, "run", "-A", CLI, "install", "--root=root"];
  assert.match(await succeed(directory.path, install, offline), /cannot make a bundle/);
  await runSuite(directory.path, [join(directory.path, "root/bin/lit")]);
  assert.doesNotMatch(
    requests.join() + Deno.readTextFileSync(join(PROJECT, "deno.lock")),
    /playwright/,
  );
});

Deno.test("the oldest Deno works, and an older one is told so in a line", async () => {
  using directory = scratch(SUITE);
  // Each release has its own formats in the cache, and this one ignores the system's certificates.
  const cache = {
    DENO_DIR: join(PROJECT, ".cache/deno-2.5.6/cache"),
    DENO_TLS_CA_STORE: "mozilla,system",
  };
  await runSuite(directory.path, [otherDeno("2.5.6"), "run", "-A", CLI, "lit"], cache);
  await useLibrary(directory.path, LIBRARY, otherDeno("2.5.6"), cache);
  const tooOld = [otherDeno("2.3.7"), "run", "--quiet", "-A", CLI, "lit", "suite"];
  assert.deepEqual(await run(directory.path, tooOld, { DENO_DIR: join(directory.path, "cache") }), {
    code: 2,
    output: "lowlit: error: Deno 2.5.6 or later is needed, and this is 2.3.7\n",
  });
});

Deno.test("the package passes the checks for publishing", async () => {
  await succeed(PROJECT, [DENO, "publish", "--dry-run", "--allow-dirty"]);
});

interface Export {
  name: string;
  declarations: { location: { filename: string }; jsDoc: { tags?: { kind: string }[] } }[];
}

Deno.test("all that is exported is documented, and its examples run", async () => {
  await succeed(PROJECT, [DENO, "doc", "--lint", "mod.ts"]);
  const { nodes } = JSON.parse(await succeed(PROJECT, [DENO, "doc", "--json", "mod.ts"]));
  const [{ symbols }] = Object.values<{ symbols: Export[] }>(nodes);
  const lacking = symbols.filter(({ declarations: [{ jsDoc }] }) =>
    !jsDoc.tags?.some(({ kind }) => kind === "example")
  );
  assert.deepEqual(lacking.map(({ name }) => name), []);
  const files = symbols.map(({ declarations }) => fileURLToPath(declarations[0].location.filename));
  const report = await succeed(PROJECT, [DENO, "test", "-A", "--doc", ...new Set(files)]);
  assert.ok(Number(/ok \| (\d+) passed/.exec(report)![1]) >= symbols.length, report);
});
