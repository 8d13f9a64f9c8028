// The files that released versions of lowlit wrote must keep opening, with nothing lost.

import assert from "node:assert/strict";
import { readProvenance, renderProvenance } from "../../../lit/config/provenance.ts";
import { readBaseline, renderBaseline } from "../../../lit/conformance/baseline.ts";
import { entriesOf } from "../../../support/directories.ts";
import { readFile } from "../../../support/files.ts";
import { runLowlit } from "../../lit/run_lit.ts";
import { readJson } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { SHARED } from "../places.ts";

for (const commit of entriesOf(`${SHARED}/released`)) {
  const folder = `${SHARED}/released/${commit}`;
  const baseline = `${folder}/baseline.json`;

  Deno.test(`the baseline and the record of ${commit} open whole`, () => {
    assert.equal(renderBaseline(readBaseline(baseline)), readFile(baseline));
    const record = renderProvenance(readProvenance(`${folder}/test`));
    assert.equal(record, readFile(`${folder}/test/lowlit-ported.json`));
  });

  Deno.test(`the shards and the tests of ${commit} agree with its baseline`, () => {
    using dir = scratch();
    const shards = [1, 2].map((n) => `${folder}/shard-${n}.json`);
    const report = (...args: string[]) => {
      runLowlit(dir.path, "conformance", ...args, `--baseline=${baseline}`, "--json=r.json");
      return readJson(`${dir.path}/r.json`);
    };
    const merged = report("--merge", ...shards);
    assert.deepEqual(new Set(merged.tests), new Set(shards.flatMap((one) => readJson(one).tests)));
    assert.deepEqual([merged.baseline.changes, report(`${folder}/test`).baseline.changes], [
      [],
      [],
    ]);
  });
}
