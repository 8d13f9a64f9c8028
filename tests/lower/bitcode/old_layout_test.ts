import assert from "node:assert/strict";
import { oldLayout } from "../../../lower/bitcode/write/old_layout.ts";
import { DataLayout } from "../../../lower/ir/target/data_layout.ts";
import { parseModule } from "../../../lower/text/parse_module.ts";
import type { StructType } from "../../../lower/ir/types.ts";
import { Source } from "../../../support/source.ts";

const holding = (type: string) =>
  parseModule(new Source("a.ll", `target datalayout = "e-ve-f64:64"\n@g = global ${type} undef`));

Deno.test("the bitcode's layout keeps the offsets of a struct that holds vectors", () => {
  const module = holding("{ float, <3 x float>, [2 x <2 x double>], float }");
  const layout = new DataLayout(oldLayout(module));
  assert.doesNotMatch(layout.text, /ve/);
  const struct = module.variables.first!.valueType as StructType;
  assert.deepEqual(layout.structLayout(struct).offsets, [0, 4, 16, 48]);
});

Deno.test("vectors of one size and two alignments are refused", () => {
  assert.throws(() => oldLayout(holding("{ <4 x float>, <2 x double> }")), /vectors of 128 bits/);
});
