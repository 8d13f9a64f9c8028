// Small sources, sorted by what Clang 23.1.3 says of them. lowlit may give no verdict, but never another one.
// Each is one line, with ¶ for a line break. What follows `>>>`, or a leading `>`, is the body of a function.

import assert from "node:assert/strict";
import { checkSource } from "../../../../lower/hlsl/compile.ts";
import { DEFAULT_OPTIONS } from "../../../../lower/hlsl/options.ts";
import { NotImplemented } from "../../../../support/errors.ts";

const OPTIONS = { ...DEFAULT_OPTIONS, followsClang: true, hasNativeHalf: true, hasInt16: true };

const HEAD =
  "void fn(int i, int j, uint u, bool b, float x, double d, half h, int64_t l, uint64_t ul, int16_t s, " +
  "uint16_t us, float4 v, float2 v2, int4 iv, uint4 uv, bool4 bv, float2x2 m)";

/** Undefined where there is no verdict. An error decides it, and so does code that can be made. */
function verdictOn(line: string, judgesWarnings: boolean) {
  const [declarations, body] = line.split(/^> | >>> /);
  const source = `${declarations}\n${body ? `${HEAD} { ${body} }` : ""}\n`.replaceAll("¶", "\n");
  try {
    const { hasErrors, unjudged, uncompilable, diagnostics } =
      checkSource("a.hlsl", source, OPTIONS).reporter;
    if (hasErrors) return "rejected";
    if (judgesWarnings ? unjudged : unjudged && uncompilable) return undefined;
    return diagnostics.length > 0 ? "warned" : "accepted";
  } catch (error) {
    if (!(error instanceof NotImplemented)) throw error;
  }
}

for (const [expected, least] of [["rejected", 135], ["warned", 20], ["accepted", 10]] as const) {
  Deno.test(`what Clang has ${expected} gets that verdict or none`, () => {
    const lines = Deno.readTextFileSync(new URL(`Inputs/${expected}.txt`, import.meta.url))
      .trimEnd().split("\n");
    const verdicts = lines.map((line) => verdictOn(line, expected !== "rejected"));
    assert.deepEqual(lines.filter((_, index) => (verdicts[index] ?? expected) !== expected), []);
    const judged = verdicts.filter(Boolean).length;
    assert.ok(judged >= least, `only ${judged} have a verdict`);
  });
}
