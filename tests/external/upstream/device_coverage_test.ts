// The device against the tables of all DXIL ops and all of LLVM's intrinsics.

import assert from "node:assert/strict";
import { join } from "node:path";
import { isImplemented } from "../../../lower/device/library/library.ts";
import { TABLES } from "../../lower/device/tables.ts";
import { SHARED } from "../places.ts";

const rowsOf = (table: string) =>
  Deno.readTextFileSync(join(SHARED, "facts", `${table}.jsonl`)).trim().split("\n").map((line) =>
    JSON.parse(line)
  );

/** Ray queries; what only a graphics stage has; DXBC's registers, which the validator refuses. */
const LEFT_OUT = /RayQuery|SamplerFeedback|^(LoadInput|StoreOutput|TempReg|MinPrecXReg)/;

Deno.test("the device runs every compute op up to shader model 6.8", () => {
  const names = rowsOf("dxil-spec-ops")
    .filter(({ stages, shaderModel }) =>
      (stages === "all" || stages.includes("compute")) && /^6\.[0-8]$/.test(shaderModel)
    )
    .map(({ name }) => name).filter((name) => !LEFT_OUT.test(name));
  assert.ok(names.length > 130);
  assert.deepEqual(names.filter((name) => !isImplemented(name)), []);
});

Deno.test("the device runs every compute intrinsic of DirectX, and each has a test", () => {
  const tested = Object.values(TABLES).join("");
  const names = rowsOf("intrinsics-24.0").map(({ name }) => name)
    .filter((name) => /^llvm\.dx\.(?!discard|load\.input|store\.output)/.test(name));
  assert.ok(names.length > 100);
  assert.deepEqual(
    names.filter((name) => !isImplemented(name) || !tested.includes(`@${name.slice(5)}(`)),
    [],
  );
});
