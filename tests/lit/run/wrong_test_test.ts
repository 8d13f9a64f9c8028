import assert from "node:assert/strict";
import { toolbox } from "../../../cli/toolbox.ts";
import { verdictOf } from "../../../lit/bridge/register.ts";
import { findChanges } from "../../../lit/conformance/changes.ts";
import { scoreResult } from "../../../lit/conformance/run/score.ts";
import { contentHash } from "../../../lit/content_hash.ts";
import { scratch } from "../../scratch.ts";
import { results } from "../run_lit.ts";

const WRONG = "; RUN: opt -S %s | FileCheck %s\n; CHECK: absent\n";
const GAP = "; RUN: opt -S -passes=loop-vectorize %s\n";
const NO_COMPILER = "; RUN: echo | FileCheck %s\n; CHECK: absent\n";

function listing(...texts: string[]) {
  using dir = scratch({ ...texts } as unknown as Record<string, string>);
  const hashes = texts.map((_, at) => contentHash(`${dir.path}/${at}`));
  return {
    ...toolbox,
    wrongTests: [{
      name: "up/a.ll",
      hashes,
      reason: "expects 1 + 1 to be 3",
      shownBy: "@f(1) must return 2",
    }],
  };
}

Deno.test("a listed test is an expected failure however it is saved, and no other is", async () => {
  const files = {
    "a.ll": WRONG,
    "moved/b.ll": WRONG.replaceAll("\n", "\r\n").trimEnd(),
    "edited.ll": `${WRONG}; more\n`,
    "gap.ll": GAP,
    "no-compiler.ll": NO_COMPILER,
  };
  const all = await results(files, {}, listing(WRONG, GAP, NO_COMPILER));
  const excused = Object.keys(files).filter((name) => all[name].code !== "FAIL");
  assert.deepEqual(excused, ["a.ll", "moved/b.ll"]);
  assert.deepEqual(verdictOf(all["a.ll"]), {
    remark:
      "XFAIL: expected failure of upstream's: up/a.ll expects 1 + 1 to be 3: @f(1) must return 2",
  });
});

Deno.test("a listed test that a baseline has as a pass is no regression", async () => {
  const all = await results({ "a.ll": WRONG }, {}, listing(WRONG));
  const tests = [{ name: "a.ll", hash: "0", ...scoreResult(all["a.ll"], { passes: [], ops: [] }) }];
  const [change] = findChanges(
    { release: "auto", searched: ["."], notRun: [], tests },
    { release: "auto", tests: new Map([["a.ll", { status: "pass", hash: "0" }]]) },
  );
  assert.equal(change.kind, "moved");
  assert.match(change.detail, /passes -> skipped: .*1 \+ 1 to be 3/);
});
