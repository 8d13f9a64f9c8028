import assert from "node:assert/strict";
import { DOCS_PATH, scoreSuites } from "../../../docs/generate/conformance.ts";

Deno.test("upstream's suites stand as the baselines and the docs say", () => {
  const { reports, docs } = scoreSuites([]);
  const advice = "run `deno task docs:conformance`";
  const changes = reports.flatMap(({ baseline }) => baseline!.changes);
  assert.deepEqual(changes, [], `${JSON.stringify(changes)}: ${advice}`);
  assert.equal(Deno.readTextFileSync(DOCS_PATH), docs, `the table is stale: ${advice}`);
});
