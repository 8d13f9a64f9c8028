import { deepEqual } from "node:assert/strict";
import { opt } from "../../../../../lower/tools/opt.ts";
import { callTool } from "../../../../call_tool.ts";

/** The values around zero, around the square root of the range, and at its ends. */
function edgesOf(bits: number) {
  const powers = [0, bits / 2 - 1, bits / 2, bits - 2, bits - 1].map((at) => 1n << BigInt(at));
  return powers.flatMap((power) => [power - 1n, power, power + 1n, -power, power * 3n / 2n + 7n]);
}

// The expansion of constants folds, and so shows what it computes.
for (const bits of [8, 16, 48, 64]) {
  for (const [sign, read] of [["s", BigInt.asIntN], ["u", BigInt.asUintN]] as const) {
    Deno.test(`${sign}mul.with.overflow of ${bits} bits gives the product and the overflow`, () => {
      const edges = edgesOf(bits).map((edge) => read(bits, edge));
      const pairs = edges.flatMap((a) => edges.map((b) => [a, b]));
      const [int, pair] = [`i${bits}`, `{ i${bits}, i1 }`];
      const stdin = pairs.map(([a, b], at) =>
        `define ${pair} @f${at}() {
        %product = call ${pair} @llvm.${sign}mul.with.overflow(${int} ${a}, ${int} ${b})
        ret ${pair} %product
      }`
      ).join("\n");
      const { stdout } = callTool(opt, ["-S", "-dxil-intrinsic-expansion"], { stdin });
      const found = [...stdout.matchAll(/ret \{.*?\} (?:zeroinitializer|\{ i\d+ (\S+), i1 (\w+))/g)]
        .map(([, low = "0", overflows]) => [read(bits, BigInt(low)), overflows === "true"]);
      deepEqual(found, pairs.map(([a, b]) => [read(bits, a * b), read(bits, a * b) !== a * b]));
    });
  }
}
