import assert from "node:assert/strict";
import { mappingsOf } from "../../../lower/dxil/ops/op.ts";
import { OPS } from "../../../lower/dxil/ops/table.ts";
import { spellingsOf } from "../../../lower/releases/intrinsics.ts";
import { OP_REFERENCE_PATH, opReference } from "../../../docs/generate/op_reference.ts";

Deno.test("docs/ops.md says what the op table says", () => {
  const written = Deno.readTextFileSync(OP_REFERENCE_PATH);
  assert.equal(written, opReference(), "stale: run `deno task docs`");
});

Deno.test("the op table is in opcode order, with no opcode or name twice", () => {
  const opcodes = OPS.map(({ opcode }) => opcode);
  assert.deepEqual(opcodes, [...new Set(opcodes)].sort((a, b) => a - b));
  assert.equal(new Set(OPS.map(({ name }) => name)).size, OPS.length);
});

Deno.test("an op lists overloads exactly when its signature has one", () => {
  for (const { name, result, params, overloads } of OPS) {
    const isOverloaded = [result, ...params].some((word) => /^(T|ResRet|CBufRet)$/.test(word));
    assert.equal(overloads !== undefined, isOverloaded, name);
  }
});

Deno.test("each mapped intrinsic exists, has one op, and supplies all its operands", () => {
  const seen = new Set();
  for (const op of OPS) {
    for (const { intrinsic, operands } of mappingsOf(op)) {
      assert.ok(!seen.has(intrinsic), intrinsic);
      seen.add(intrinsic);
      assert.notEqual(spellingsOf(intrinsic).length, 0, intrinsic);
      for (const { params } of spellingsOf(intrinsic)) {
        assert.equal((operands ?? params).length, op.params.length, intrinsic);
        assert.ok((operands ?? []).every((at) => typeof at === "number" || at.arg < params.length));
      }
    }
  }
});
