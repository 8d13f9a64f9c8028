import assert from "node:assert/strict";
import { instructionText, operandText } from "../../../lower/text/print/instruction.ts";
import { ParseError } from "../../../lower/text/parser/parse_error.ts";
import { parseModule } from "../../../lower/text/parse_module.ts";
import { printModule } from "../../../lower/text/print_module.ts";
import { BYTE_ORDER_MARK } from "../../../support/bytes.ts";
import { renderDiagnostic } from "../../../support/diagnostic.ts";
import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import { Source } from "../../../support/source.ts";
import { REJECTED } from "./rejected.ts";

const parse = (text: string) =>
  parseModule(new Source("a.ll", text), { release: "21.1", exactDecimals: true });
const reprint = (text: string) => printModule(parse(text));
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

function errorOf(text: string) {
  try {
    parse(text);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return renderDiagnostic(error.diagnostic).split("\n")[0];
  }
}

Deno.test("bad IR gets LLVM's message and place", () => {
  for (const { text, error } of REJECTED) assert.equal(errorOf(text), `a.ll:${error}`);
});

Deno.test("a struct that holds itself is an error", () => {
  assert.match(errorOf("%a = type { [1 x %b] } %b = type { %a }")!, /'a' is recursive/);
});

Deno.test("CRLF and a byte-order mark change nothing", () => {
  const text = '; note\n@a = global [3 x i8] c"a\nb"\ndefine void @f() {\nb:\n  ret void\n}';
  assert.equal(reprint(BYTE_ORDER_MARK + text.replaceAll("\n", "\r\n")), reprint(text));
});

Deno.test("UTF-16 is named as the cause", () => {
  assert.match(errorOf("\xFF\xFE;\0")!, /UTF-16/);
});

Deno.test("what is real but lacking gets no verdict", () => {
  for (
    const text of ["BC\xC0\xDE", "^0 = flags: 1", "declare void @llvm.x86.int(i8)"]
  ) {
    assert.throws(() => parse(text), NotImplemented);
  }
});

Deno.test("input that nests or expands too far is refused", () => {
  const lane = (inner: string) =>
    `extractelement (<8 x i8> splat (i8 ${inner}), i8 ptrtoint (ptr @a to i8))`;
  for (
    const text of [
      `@a = external global ${"[1 x ".repeat(9999)}`,
      `@a = global i8 ${"add (i8 ".repeat(9999)}`,
      `!0 = ${"!{".repeat(9999)}`,
      `${lines(999, (at) => `%t${at} = type { %t${at + 1} }`)} %t999 = type {}`,
      `%t0 = type i8 ${lines(99, (at) => `%t${at + 1} = type target("t", %t${at}, %t${at})`)}`,
      "@a = global <4294967295 x i8> splat (i8 1)",
      lines(999, (at) => `@a${at} = global i8388608 -${at}`),
      `@a = global i8 ${Array.from({ length: 30 }).reduce<string>(lane, "1")}`,
    ]
  ) assert.throws(() => parse(text), LimitExceeded, text.slice(0, 40));
});

Deno.test("strings count against a limit that grows with the text", () => {
  const string = `constant [50 x i8] c"${"a".repeat(50)}"`;
  const { variables } = parse(lines(90_000, (at) => `@s${at} = ${string}`));
  assert.equal(variables.last?.name, "s89999");
});

Deno.test("a long chain of metadata needs no deep stack", () => {
  const chain = lines(30000, (at) => `!${at} = !{!${at + 1}}`);
  assert.ok(reprint(`!a = !{!0}\n${chain}\n!30000 = !{}`).endsWith(`${chain}\n!30000 = !{}\n`));
});

Deno.test("calls are met first to last only when their declaration follows them", () => {
  const calls = lines(3, (at) => `%c${at} = call half @llvm.sin.f16(half 0.0)`);
  const [definition, declaration] = [
    `define void @f() { ${calls} ret void }`,
    "declare half @llvm.sin.f16(half)",
  ];
  const order = (text: string) =>
    parse(text).global("llvm.sin.f16")!.users().map((call) => call.name).join();
  assert.equal(order(definition), "c0,c1,c2");
  assert.equal(order(definition + declaration), "c0,c1,c2");
  assert.equal(order(declaration + definition), "c2,c1,c0");
});

Deno.test("one instruction prints with the numbers that it has in its module", () => {
  const module = parse(`define void @f() { ret void, !a !{} }
    define i8 @g(i8) { add i8 %0, 1, !a !{null} ret i8 %2 }`);
  const [sum] = module.definitions()[1].instructions();
  assert.equal(instructionText(sum), "  %2 = add i8 %0, 1, !a !1");
  assert.equal(operandText(sum), "i8 %2");
});
