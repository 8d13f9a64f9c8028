import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { filesUnder, PROJECT } from "../../project.ts";
import { RELEASE_NAMES } from "../../../lower/releases/names.ts";
import { nearestRelease } from "../../../lower/releases/nearest.ts";
import { RELEASES } from "../../../lower/releases/releases.ts";
import { RELEASES_PAGE_PATH, releasesPage } from "../../../docs/generate/release_table.ts";

Deno.test("the table of releases is up to date (deno task docs)", () => {
  assert.equal(Deno.readTextFileSync(RELEASES_PAGE_PATH), releasesPage());
});

Deno.test("the table of releases has a row for every behaviour", () => {
  const rows = releasesPage().split("| --- |\n").at(-1)!.trim().split("\n");
  const shownElsewhere = ["name", "pipeline", "dataLayout"];
  assert.equal(rows.length, Object.keys(RELEASES["23.0"]).length - shownElsewhere.length);
});

Deno.test("an unknown version gets the nearest release", () => {
  const versions = ["21.1.8", "21", "19.1", "22", "23", "23.1.3", "30", "three", ""];
  const expected = ["21.1", "21.0", "20.0", "22.1", "23.0", "24.0", "24.0", undefined, undefined];
  assert.deepEqual(versions.map(nearestRelease), expected);
});

Deno.test("no code outside lower/releases names a release or compares two", () => {
  const names = RELEASE_NAMES.map((name) => name.replace(".", "[._]")).join("|");
  const naming = new RegExp(`["'\`_](${names})\\b`);
  const comparing =
    /RELEASE_NAMES\.(indexOf|findIndex|at|slice)|(Number|parseFloat)\([\w.]*release|release(\.name)? [<>]=? /;
  const files = ["support", "filecheck", "lit", "lower", "cli"]
    .flatMap((part) => filesUnder(join(PROJECT, part), /\.ts$/));
  const offenders = files.filter((file) => {
    const code = Deno.readTextFileSync(file).replace(/^ *(\/\/|\/?\*).*/gm, "");
    return naming.test(code) || comparing.test(code);
  }).map((file) => relative(PROJECT, file));
  assert.ok(offenders.includes("lower/releases/names.ts"));
  assert.deepEqual(offenders.filter((file) => !file.startsWith("lower/releases/")), []);
});

Deno.test("each record is written as changes to the one before it", () => {
  for (const [at, name] of [...RELEASE_NAMES.entries()].slice(1)) {
    const path = join(PROJECT, `lower/releases/records/llvm_${name.replace(".", "_")}.ts`);
    const before = RELEASE_NAMES[at - 1];
    const source = Deno.readTextFileSync(path);
    assert.ok(source.includes(`...LLVM_${before.replace(".", "_")},`), name);
    for (const [, field] of source.matchAll(/^ {2}(\w+):/gm)) {
      assert.notDeepEqual(RELEASES[name][field], RELEASES[before][field], `${name}: ${field}`);
    }
  }
});
