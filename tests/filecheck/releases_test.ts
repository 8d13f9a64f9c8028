import { deepEqual, equal, match, ok } from "node:assert/strict";
import { isRejected, passes, run } from "./run.ts";

const dumpOf = ({ stderr }: { stderr: string }) => stderr.split(/<<<<<<\n|>>>>>>/)[1].split("\n");

Deno.test("24.0 marks the bounds of a failed search, and shows both however far apart", () => {
  const input = `go\n${"-\n".repeat(9)}`;
  deepEqual(dumpOf(run("CHECK: go\nCHECK: [[N:stop]]\n", input, ["--dump-input-context=0"])), [
    "           1: go ",
    "check:2'0      {   search range start (exclusive)",
    "check:2'1          error: no match found in search range",
    `check:2'2          pattern attempts to capture variables: "N"`,
    ...Array(3).fill("           ."),
    "          10: - ",
    "check:2'3       } search range end (exclusive)",
    "",
  ]);
});

Deno.test("24.0 puts both bounds of a range within a line in one annotation", () => {
  deepEqual(dumpOf(run("CHECK-NOT: b\n", "abc\n", ["--dump-input-label-width=12"])), [
    "           1: abc ",
    "not:1'0      {    } search range (exclusive bounds)",
    "not:1'1        !    error: no match expected",
    "",
  ]);
  equal(run("CHECK: a\n", "a", ["--dump-input-label-width=12", "--llvm=23.0"]).code, 1);
});

Deno.test("24.0 reads a directive that ends the file at its colon", () => {
  passes("CHECK: a\nCHECK-EMPTY:", "a\n\n");
  isRejected("CHECK:", "found empty check string");
});

Deno.test("--check-prefix takes a list from 23.0 on", () => {
  passes("A: a\nB: b\n", "a b", "--check-prefix=A,B", "--llvm=23.0");
  isRejected("A: a\nB: b\n", "must start with a letter", "--check-prefix=A,B", "--llvm=22.1");
});

Deno.test("a back-reference reaches the tenth group from 23.0 on", () => {
  const check = `CHECK: ${[..."abcdefghij"].map((name) => `[[${name}:.]]`).join("")}[[j]]\n`;
  passes(check, "01234567899", "--llvm=23.0");
  isRejected(check, "Can't back-reference more than 9 variables", "--llvm=22.1");
});

Deno.test("a bare \\g is the letter until 23.0 makes it a back-reference", () => {
  passes("CHECK: {{a\\gb}}\n", "agb", "--llvm=22.1");
  isRejected("CHECK: {{a\\gb}}\n", "repetition-operator operand invalid");
});

Deno.test("FileCheck takes the release of the test run, and refuses what is no version", () => {
  ok(run("CHECK: a\n", "b\n", [], { LOWLIT_LLVM: "21.1" }).stderr.includes("X~ error"));
  const { code, stderr } = run("CHECK: a\n", "a", ["--llvm=new"]);
  equal(code, 2);
  match(stderr, /'new' is no LLVM version/);
});
