import { fails, isRejected, NOT_FOUND, passes } from "./run.ts";

Deno.test("a captured string is used as text, not as a regex", () => {
  passes("CHECK: [[X:a.c]]\nCHECK: [[X]]", "a.c a.c");
  fails("CHECK: [[X:a.c]]\nCHECK: [[X]]", "a.c abc", 'with "X" equal to "a.c"');
});

Deno.test("a capture takes the longest alternative", () => {
  passes("CHECK: [[R:r1|r12]]\nCHECK: <[[R]]>", "r12 <r12>");
});

Deno.test("a variable can be used on the line that defines it, up to the twentieth", () => {
  const defining = (count: number) =>
    Array.from({ length: count }, (_, index) => `[[V${index + 1}:.]]`).join("");
  passes(`CHECK: ${defining(20)}[[V20]][[V10]]`, "abcdefghijklmnopqrsttj");
  fails("CHECK: [[X:r.]], [[X]]", "r1, r2", NOT_FOUND);
  isRejected(`CHECK: ${defining(21)}[[V21]]`, "Can't back-reference more than 20 variables");
});

Deno.test("with a back-reference, no line starts at the end of the input, as in LLVM", () => {
  passes("CHECK: aa{{[[:space:]]^}}", "aa\n");
  fails("CHECK: [[X:a]][[X]]{{[[:space:]]^}}", "aa\n", NOT_FOUND);
});

Deno.test("an undefined variable fails even a NOT", () => {
  fails("CHECK-NOT: [[constructor]]", "a", "error: undefined variable: constructor");
});

Deno.test("a pattern that comes to nothing matches nothing", () => {
  fails("CHECK: [[X]]", "a", NOT_FOUND, "-DX=");
});

Deno.test("a brace that ends a regex joins a digit after it, as in LLVM", () => {
  passes("CHECK: x{{{}}a", "x{a");
  fails("CHECK: x{{{}}1", "x{1", NOT_FOUND);
});

Deno.test("with variable scope, every label forgets all but the globals", () => {
  const check = (use: string) =>
    "CHECK-LABEL: f\nCHECK: [[#N:]]\nCHECK-LABEL: g\nCHECK: [[S:s]][[$G:t]][[#N:]]\n" +
    `CHECK-LABEL: h\nCHECK: ${use}`;
  const input = "f 1 g st2 h s t 2";
  passes(check("[[S]] [[$G]] [[#N]]"), input);
  passes(check("[[$G]]"), input, "--enable-var-scope");
  fails(check("[[S]]"), input, "undefined variable: S", "--enable-var-scope");
  fails(check("[[#N]]"), input, "undefined variable: N", "--enable-var-scope");
});

Deno.test("numbers keep their format and have any width", () => {
  passes("CHECK: [[#%#.4x,A:]]\nCHECK: [[#A+1]] [[#%X,A]]", "0x00ff 0x0100 FF");
  passes("CHECK: [[#N:]]\nCHECK: [[#mul(N, 16)]]", `${2n ** 70n} ${2n ** 74n}`);
  fails("CHECK: <[[#%.3u,]]>", "<12> <0123>", NOT_FOUND);
});

Deno.test("expressions run left to right, and division truncates", () => {
  passes("CHECK: [[#10-3+1]] [[#10-(3+1)]] [[#%d,div(-7,2)]] [[#max(010,0b11)]]", "8 6 -3 8");
});

Deno.test("a negative unsigned value and a division by zero are overflows", () => {
  const overflow = "unable to substitute variable or numeric expression: overflow error";
  fails("CHECK: [[#N:]]\nCHECK: [[#N-2]]", "1 -1", overflow);
  fails("CHECK: [[#div(1,0)]]", "0", overflow);
});

Deno.test("@LINE is the directive's line, in both spellings", () => {
  passes("\nCHECK: [[@LINE]] [[@LINE+2]] [[# @LINE - 1]]", "2 4 1");
});

Deno.test("the command line defines strings and numbers", () => {
  passes("CHECK: [[S]] [[#M]]", "a=b 1F", "-DS=a=b", "-D#N=30", "-D#%X,M=N+1");
  isRejected("CHECK: a", "Missing equal sign in command-line definition '-DS'", "-DS");
  isRejected("CHECK: a", "Global defines:1:19: error: invalid variable name", "-D1=1");
  isRejected("CHECK: a", "missing operand in expression", "-D#N=");
});

Deno.test("bad blocks are rejected where they go wrong", () => {
  isRejected("CHECK: [[#1*2]]", "1:12: error: unsupported operation '*'");
  isRejected("CHECK: [[#add(1)]]", "1:11: error: function 'add' takes 2 arguments but 1 given");
  isRejected("CHECK: [[#N:]] [[#N]]", "1:19: error: numeric variable 'N' defined earlier");
  isRejected("CHECK: [[#N:]] [[N:a]]", "numeric variable with name 'N' already exists");
  isRejected(
    "CHECK: [[#%x,A:]] [[#B:]]\nCHECK: [[#A+B]]",
    "conflict between 'A' (%x) and 'B' (%u)",
  );
  isRejected("CHECK: [[X", "1:8: error: Invalid substitution block, no ]] found");
  isRejected("CHECK: a{{b+?}}", "1:11: error: invalid regex: repetition-operator operand invalid");
});
