// Code of which Clang may complain compiles, but gets no verdict on its diagnostics.

import assert from "node:assert/strict";
import { results } from "../../../lit/run_lit.ts";

const CLANG = "RUN: %clang_cc1 -finclude-default-header -triple dxil-pc-shadermodel6.6-library %s";

const body = (text: string) => `export void f(int i, bool b, float x, float2x2 m) { ${text} }`;

const CASES = [
  ["function 'sincos'", body("sincos(1.0, x, x);")],
  ["method 'InterlockedMax'", `RWByteAddressBuffer B; ${body("B.InterlockedMax(0, 1u);")}`],
  ["DXC's 'Texture3D'", "Texture3D<float> T;"],
  ["descriptor heaps", body("RWBuffer<int> B = ResourceDescriptorHeap[0];")],
  ["'abs' of a matrix", body("m = abs(m);")],
  ["-Wbitfield-constant", `struct S { int a : 2; }; ${body("S s; s.a = 9;")}`],
  ["-Wenum-compare-conditional", `enum A { P }; enum B { Q }; ${body("i = b ? P : Q;")}`],
  ["-Wlogical-not-parentheses", body("i = !i & 1;")],
  ["-Wempty-body", body("switch (i);")],
  ["switch on a constant", body("switch (1) { case 2: break; }")],
  ["-Wextern-initializer", "extern int e = 1;"],
  ["-Wunevaluated-expression", body("i = (int)sizeof(i++);")],
  ["-Wtautological-constant-compare", body("b = 2 << 1;")],
  ["-Wcomment", "/* /* */"],
  ["-Wconstant-logical-operand", body("b = i && 4;")],
  ["-Wduplicate-decl-specifier", "static const const int c = 1;"],
  ["-Wempty-body", body("for (; i < 1; i++); { x = 1; }")],
  ["-Wenum-compare", `enum A { P }; enum B { Q }; ${body("b = P == Q;")}`],
  ["-Wenum-float-conversion", `enum A { P }; ${body("x = x * P;")}`],
  ["-Wliteral-range", body("b = x == 0.1l;")],
  ["-Wparentheses-equality", body("if ((i == 1)) x = 1;")],
  ["-Wshift-negative-value", body("i = -1 << 2;")],
  ["-Wshift-overflow", body("i = 3 << 31;")],
  ["-Wtautological-constant", body("b = b == 2;")],
  ["-Wunsequenced", body("i = i++;")],
  ["-Wunsequenced", body("i = max(i++, i);")],
  ["-Wxor-used-as-pow", body("i = 2 ^ 8;")],
  ["'=-'", body("i =- 1;")],
];

async function run(flags: string, source: string) {
  const text = `// ${CLANG} ${flags}\n// expected-no-diagnostics\n${source}\n`;
  return JSON.stringify((await results({ "a.hlsl": text }))["a.hlsl"]);
}

Deno.test("what Clang may complain of compiles, but has no verdict", async () => {
  for (const [cause, source] of CASES) {
    assert.match(await run("-emit-llvm -o -", source), /"PASS"/, source);
    assert.match(await run("-verify", source), new RegExp(`not implemented: .*${cause}`), source);
  }
  for (const flags of ["-fsyntax-only", "-emit-llvm-only", "-emit-llvm -o - -Werror"]) {
    assert.match(await run(flags, CASES[0][1]), /not implemented: /, flags);
  }
});

Deno.test("what Clang may reject is not compiled either", async () => {
  for (
    const [cause, source] of [
      ["part of a template", "template <typename T> T g(T t) { T u = missing; }"],
      ["a case value", body("switch (i) { case 5000000000l: break; }")],
      ["DXC's 'precise'", body("precise float y = x;")],
      ["on these types", body("m = m / m;")],
    ]
  ) {
    assert.match(
      await run("-emit-llvm -o -", source),
      new RegExp(`not implemented: .*${cause}`),
      source,
    );
  }
});

Deno.test("a group that would turn on warnings that lowlit lacks has no verdict", async () => {
  assert.match(
    await run("-verify -Wparentheses", body("b = b && b || b;")),
    /not implemented: .*-Wparentheses/,
  );
});

Deno.test("harmless code of the same kinds keeps its verdict", async () => {
  for (
    const source of [
      body("m = transpose(m); i = 1 << 31; i = -1; b = b == 1; while (i++ < 2);\nx = 1;"),
      `template <typename T> T g(T t) { return t + 1; } void sincos(int i) {} ${
        body("sincos(i);")
      }`,
      `struct S { void f(int i) {} }; template <typename T> void g(T t) { t.f(1 + 2); } ${
        body("S s; g(s);")
      }`,
    ]
  ) assert.match(await run("-verify", source), /"PASS"/, source);
  assert.match(await run("-verify -Wno-xor-used-as-pow", body("i = 2 ^ 8;")), /"PASS"/);
});

Deno.test("a template is checked beside what depends on its parameters", async () => {
  const source = "template <typename T> int g(T t) { return; }";
  assert.match(
    await run("-fsyntax-only", source),
    /error: non-void function 'g' should return a value/,
  );
  const call = "template <typename T> void g(T t) { t.f(missing); }";
  assert.match(await run("-fsyntax-only", call), /error: use of undeclared identifier 'missing'/);
});
