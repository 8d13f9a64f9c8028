import assert from "node:assert/strict";
import { nearestRelease } from "../../../lower/releases/nearest.ts";
import { RELEASES } from "../../../lower/releases/releases.ts";
import { RELEASES_PAGE_PATH, releasesPage } from "../../../docs/generate/release_table.ts";

Deno.test("the table of releases is up to date (deno task docs)", () => {
  assert.equal(Deno.readTextFileSync(RELEASES_PAGE_PATH), releasesPage());
});

Deno.test("the table of releases has a row for every behaviour", () => {
  const rows = releasesPage().split("| --- | --- | --- | --- | --- | --- |\n")[1].trim().split(
    "\n",
  );
  const shownElsewhere = ["name", "pipeline", "dataLayout"];
  assert.equal(rows.length, Object.keys(RELEASES["23.0"]).length - shownElsewhere.length);
});

Deno.test("an unknown version gets the nearest release", () => {
  const versions = ["21.1.8", "21", "19.1", "22.1", "30", "three", ""];
  const expected = ["21.1", "21.0", "20.0", "23.0", "23.0", undefined, undefined];
  assert.deepEqual(versions.map(nearestRelease), expected);
});
