import assert from "node:assert/strict";
import { dirname, join, relative, resolve } from "node:path";
import { filesUnder, PROJECT } from "./project.ts";

const MAY_IMPORT = {
  support: ["support"],
  filecheck: ["filecheck", "support"],
  lower: ["lower", "support"],
  lit: ["lit", "filecheck", "support"],
};

const sourcesOf = (part: string) => filesUnder(join(PROJECT, part), /\.ts$/);

/** The top-level folders or files that a file's code names modules in, lazy imports included. */
function partsImportedBy(file: string) {
  const code = Deno.readTextFileSync(file).replace(/^ *(\/\/|\/?\*).*/gm, "");
  return [...code.matchAll(/"(\.\.?\/[^"]+\.ts)"/g)]
    .map(([, path]) => relative(PROJECT, resolve(dirname(file), path)).split("/")[0]);
}

for (const [part, allowed] of Object.entries(MAY_IMPORT)) {
  Deno.test(`${part} imports only from ${allowed.join(", ")}`, () => {
    const imports = sourcesOf(part).flatMap((file) =>
      partsImportedBy(file).map((imported) => ({ file: relative(PROJECT, file), imported }))
    );
    assert.ok(imports.length > 0);
    assert.deepEqual(imports.filter(({ imported }) => !allowed.includes(imported)), []);
  });
}

Deno.test("no tool touches the state of the process", () => {
  const offenders = ["filecheck", "lower"].flatMap(sourcesOf)
    .filter((file) =>
      /\bDeno\.(exit|env|chdir|cwd|std(in|out|err))\b/.test(Deno.readTextFileSync(file))
    );
  assert.deepEqual(offenders, []);
});
