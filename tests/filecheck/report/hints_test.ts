import { deepEqual, equal, match } from "node:assert/strict";
import { run } from "../run.ts";

Deno.test("a Perl escape gets a hint even in a pass, and nothing is printed", () => {
  const { code, stderr, hints } = run("CHECK-NOT: r{{\\d}}", "r1");
  deepEqual([code, stderr], [0, ""]);
  match(hints[0], /^check:1:15: \\d matches the letter 'd'.* write \[0-9\]$/);
});

Deno.test("an attribute read as a capture gets a hint that names LITERAL", () => {
  const { code, hints } = run("CHECK: [[clang::pure]] f", "[[clang::pure]] f");
  equal(code, 1);
  match(hints[0], /defines a variable named 'clang'.*\{LITERAL\}/);
  deepEqual(run("CHECK: [[PORT::[0-9]+]]", ":80").hints, []);
});

Deno.test("a byte-order mark stays part of the input, and a failure names it", () => {
  const { code, hints } = run("CHECK: {{^}}a", "\xEF\xBB\xBFa");
  equal(code, 1);
  match(hints[0], /^<stdin> starts with a byte-order mark/);
  equal(run("\xEF\xBB\xBFCHECK: a", "\xEF\xBB\xBFa").code, 0);
});

Deno.test("UTF-16 is named, in the checks or in the input", () => {
  const utf16 = (text: string) => `\xFF\xFE${[...text].join("\0")}\0`;
  const { code, hints } = run(utf16("CHECK: ab"), "ab");
  equal(code, 2);
  match(hints[0], /^check is UTF-16/);
  match(run("CHECK: ab", utf16("ab")).hints[0], /^<stdin> is UTF-16/);
});

Deno.test("a last directive that LLVM misreads for want of a line break gets a hint", () => {
  const { code, hints } = run("CHECK: a\nCHECK-EMPTY:", "a\n\n", ["--llvm=23.0"]);
  equal(code, 2);
  match(hints[0], /end its last line with a line break/);
});

Deno.test("the nearest line is shown with the differing part marked", () => {
  const input = "store i64 0\n%x = add i32 %a, 1\nret void\n";
  deepEqual(run("CHECK: [[X:%.*]] = add i64 [[A]], 1", input, ["-DA=%a"]).hints, [
    'check:1:8: the nearest line is <stdin>:2; the check expects "i64" at the mark\n' +
    "  %x = add i32 %a, 1\n" +
    "           ^~~",
  ]);
});

Deno.test("the differing part can be a regex, or text that the check lacks", () => {
  match(run("CHECK: load r{{[0-9]}}, ok", "load rx, ok").hints[0], /expects "\{\{\[0-9\]\}\}"/);
  match(run("CHECK: call void @f", "call fast void @f").hints[0], /lacks the marked text/);
});

Deno.test("no line is offered when none is similar", () => {
  deepEqual(run("CHECK: unreachable", "ret void").hints, []);
});
