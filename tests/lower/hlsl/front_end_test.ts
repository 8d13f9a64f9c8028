import assert from "node:assert/strict";
import { checkSource } from "../../../lower/hlsl/compile.ts";
import { FUNCTIONS } from "../../../lower/hlsl/library/functions.ts";
import { DEFAULT_OPTIONS } from "../../../lower/hlsl/options.ts";
import { CompileError, compileHlsl, printIr, writeContainer } from "../../../mod.ts";
import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";

const library = (text: string) =>
  printIr(
    compileHlsl(text, {
      profile: "lib_6_10",
      enable16BitTypes: true,
      includes: { "./self.h": '#include "self.h"' },
    }),
  );

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

Deno.test("CRLF and a byte-order mark change nothing", () => {
  const text = "#define TWO \\\n 2\nexport int two() { // a comment\n return TWO; }\n";
  assert.equal(library(`\uFEFF${text.replaceAll("\n", "\r\n")}`), library(text));
});

Deno.test("a compiled shader lowers to a container", () => {
  const module = compileHlsl("RWBuffer<int> b; [numthreads(1, 1, 1)] void main() { b[0] = N; }", {
    defines: { N: "3" },
  });
  assert.equal(new TextDecoder().decode(writeContainer(module).slice(0, 4)), "DXBC");
});

Deno.test("a mistake is a CompileError, and valid HLSL that lowlit lacks is not", () => {
  assert.throws(() => library("int f() { return x; }"), CompileError);
  for (
    const text of [
      "union U { int a; };",
      "RayDesc ray;",
      "void f() { abort(); }",
      "struct S { int a; }; FeedbackTexture2D<S> t;",
    ]
  ) {
    assert.throws(() => library(text), NotImplemented);
  }
});

Deno.test("input past a limit is refused", () => {
  const doubling = lines(40, (n) => `#define M${n + 1} M${n} M${n}`);
  for (
    const text of [
      `static int a = ${"(".repeat(300)}1${")".repeat(300)};`,
      `static int a = 1${" + 1".repeat(2000)};`,
      '#include "self.h"',
      `#define M0\n${doubling}M40`,
      "template <int N> struct S { S<N + 1> inner; }; static S<0> s;",
      "void f() { int a[1 << 20] = (int[1 << 20])0; }",
      `static int a${"[1]".repeat(300)};`,
      `struct S0 {};${lines(300, (n) => `struct S${n + 1} : S${n} {};`)}`,
      `template <class T> struct S; typedef int T0;` +
      lines(300, (n) => `typedef S<T${n}> T${n + 1};`),
      `template <int N> struct S { static const int v = S<N + 1>::v${" + 1".repeat(900)}; };
       static int a = S<0>::v;`,
      `#define Q(a) #a\n#define E(a) Q(a)\n${"E(".repeat(40)}"a"${")".repeat(40)}`,
    ]
  ) assert.throws(() => library(text), LimitExceeded);
});

Deno.test("a `<` that opens no arguments is tried only once", () => {
  const text = `template <int N> int f(); static int a = ${"f<".repeat(40)}1;`;
  assert.throws(() => library(text), CompileError);
});

Deno.test("input just inside the limits compiles", () => {
  library(`export int f(int a) { return a${" + a".repeat(1000)}; }`);
  library(`export int f(int a) { return ${"(a + ".repeat(120)}1${")".repeat(120)}; }`);
});

Deno.test("a value's empty parts take no time", () => {
  library("struct E {}; struct S { int a; E e[1 << 30]; }; export int f() { return ((S)0).a; }");
});

Deno.test("every function of the library gives IR that verifies", () => {
  const scalars: Record<string, string> = {
    b: "bool",
    h: "half",
    f: "float",
    d: "double",
    s: "int16_t",
    i: "int",
    l: "int64_t",
    S: "uint16_t",
    I: "uint",
    L: "uint64_t",
  };
  let source = "";
  for (const [name, rows] of FUNCTIONS) {
    for (const [index, { signature, elements, shape }] of rows.entries()) {
      const size = { scalar: "", matrix: "2x3", square: "3x3" }[shape as string] ??
        (typeof shape === "number" ? shape : 2);
      const scalar = scalars[elements.at(-1) ?? "f"];
      const params = /\((.*)\)/.exec(signature)![1].split(", ").filter(Boolean).map((param, at) => {
        const type = param.split(" ").at(-2)!.replace(
          /^(\w*)T&?$/,
          (_, prefix) => (prefix || scalar) + size,
        ).replace(/^E$/, scalar);
        return `${param.includes("&") ? "groupshared " : ""}${type} p${at}`;
      });
      source += `export void f${index}${name}(${params}) { ${name}(${
        params.map((_, at) => `p${at}`)
      }); }\n`;
    }
  }
  assert.match(library(source), /@dx\.op\.waveMatch/);
});

Deno.test("a warning flag whose warnings lowlit lacks is not implemented", () => {
  const check = (flag: string) => checkSource("a", "", { ...DEFAULT_OPTIONS, warnings: [flag] });
  for (const flag of ["all", "error=shadow"]) assert.throws(() => check(flag), NotImplemented);
  for (const flag of ["error", "no-shadow", "double-promotion"]) {
    assert.deepEqual(check(flag).reporter.diagnostics, []);
  }
});
