import assert from "node:assert/strict";
import { dirname, join, relative, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname!, "..");

const MAY_IMPORT = {
  support: ["support"],
  filecheck: ["filecheck", "support"],
  lower: ["lower", "support"],
  lit: ["lit", "filecheck", "support"],
};

function sourcesUnder(directory: string): string[] {
  return [...Deno.readDirSync(directory)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return sourcesUnder(join(directory, name));
    return name.endsWith(".ts") ? [join(directory, name)] : [];
  });
}

/** The top-level folders or files that a file's relative imports reach. */
function partsImportedBy(file: string) {
  const imports = Deno.readTextFileSync(file).matchAll(/^[^/*\n]*(?:from |import\()"(\.[^"]+)"/gm);
  return [...imports].map(([, path]) => relative(ROOT, resolve(dirname(file), path)).split("/")[0]);
}

for (const [part, allowed] of Object.entries(MAY_IMPORT)) {
  Deno.test(`${part} imports only from ${allowed.join(", ")}`, () => {
    const imports = sourcesUnder(join(ROOT, part)).flatMap((file) =>
      partsImportedBy(file).map((imported) => ({ file: relative(ROOT, file), imported }))
    );
    assert.ok(imports.length > 0);
    assert.deepEqual(imports.filter(({ imported }) => !allowed.includes(imported)), []);
  });
}

Deno.test("no tool touches the state of the process", () => {
  const offenders = ["filecheck", "lower"].flatMap((part) => sourcesUnder(join(ROOT, part)))
    .filter((file) =>
      /\bDeno\.(exit|env|chdir|cwd|std(in|out|err))\b/.test(Deno.readTextFileSync(file))
    );
  assert.deepEqual(offenders, []);
});
