import assert from "node:assert/strict";
import { runLowlit } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";
import { SHARED } from "../places.ts";

const DEAD_LINES = {
  "filecheck/ignored-typos/check": [2, 3, 4, 5, 6, 7],
  "filecheck/perl-escape/check": [1, 2],
  "lit/ignored-keywords.test": [1, 2, 3, 5],
  "lit/misspelled-feature.test": [1],
};

for (const [path, lines] of Object.entries(DEAD_LINES)) {
  Deno.test(`lint flags every dead line of ${path}`, () => {
    using cwd = scratch();
    const { stdout } = runLowlit(cwd.path, "lint", `${SHARED}/cases/${path}`);
    assert.deepEqual(
      [...stdout.matchAll(/^.+?:(\d+): /gm)].map((match) => Number(match[1])),
      lines,
    );
  });
}
