import { deepEqual } from "node:assert/strict";
import { scanDirectives } from "../../filecheck/read/directives.ts";
import { fails, isRejected, NOT_FOUND, passes } from "./run.ts";

Deno.test("checks match in order", () => {
  passes("CHECK: a\nCHECK: b", "a b");
  fails("CHECK: b\nCHECK: a", "a b", `check:2:8: error: CHECK: ${NOT_FOUND}`);
});

Deno.test("NEXT, SAME and EMPTY each want their own line", () => {
  passes("CHECK: a\nCHECK-SAME: b\nCHECK-NEXT: c\nCHECK-EMPTY:\nCHECK-NEXT: d", "a b\nc\n\nd");
  fails("CHECK: a\nCHECK-NEXT: b", "a b", "is on the same line as previous match");
  fails("CHECK: a\nCHECK-NEXT: b", "a\nx\nb", "is not on the line after the previous match");
  fails("CHECK: a\nCHECK-SAME: b", "a\nb", "is not on the same line as the previous match");
  fails("CHECK: a\nCHECK-EMPTY:\n", "a\nx\n\n", "CHECK-EMPTY: is not on the line after");
});

Deno.test("NOT looks only between its neighbours", () => {
  passes("CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x");
  fails("CHECK: a\nCHECK-NOT: x\nCHECK: b", "a x b", "excluded string found");
  fails("CHECK: a\nCHECK-NOT: x", "a b x", "excluded string found");
});

Deno.test("a failed NOT names its own prefix", () => {
  fails("A: a\nB-NOT: x", "a x", "B-NOT: excluded string found", "--check-prefix=A,B");
});

Deno.test("COUNT wants at least that many matches", () => {
  passes("CHECK-COUNT-2: a", "a a a");
  fails("CHECK-COUNT-3: a", "a a", `CHECK-COUNT: ${NOT_FOUND} (3 out of 3)`);
});

Deno.test("DAGs match in any order but never overlap", () => {
  passes("CHECK-DAG: b\nCHECK-DAG: a\nCHECK-DAG: a", "a b a");
  fails("CHECK-DAG: a\nCHECK-DAG: a", "a", NOT_FOUND);
  passes("CHECK-DAG: a\nCHECK-DAG: a", "a", "--allow-deprecated-dag-overlap");
});

Deno.test("a DAG keeps its first match even if a later DAG needs it", () => {
  fails("CHECK-DAG: x{{.}}\nCHECK-DAG: x3", "x3 x4", "check:2:12: error");
});

Deno.test("a NOT keeps groups of DAGs apart", () => {
  const check = "CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b";
  passes(check, "a b x");
  fails(check, "b a", NOT_FOUND);
  fails(check, "a x b", "excluded string found");
});

Deno.test("labels confine checks, and a failure ends only its own block", () => {
  const check = "CHECK-LABEL: f:\nCHECK: a\nCHECK-LABEL: g:\nCHECK: b";
  passes(check, "f: a g: b");
  fails(check, "f: b g: a", "check:2:8: error");
  fails(check, "f: b g: a", "check:4:8: error");
});

Deno.test("LITERAL turns pattern syntax off", () => {
  passes("CHECK{LITERAL}: [[a]] {{b}}\nCHECK-SAME{ LITERAL }: [[", "[[a]] {{b}} [[");
});

Deno.test("a comment prefix hides the rest of its line", () => {
  passes("COM: CHECK: x\nRUN: CHECK: x\nCHECK: a", "a");
  fails("COM: CHECK: x", "a", NOT_FOUND, "--comment-prefixes=NOTE");
});

Deno.test("near misses of a directive are not directives", () => {
  passes("CHECK: a\nCHECK-LABLE: x\nCHECK : x\nCHECK-NOT a\nNO-CHECK: x\nCHECK-DAG-SAME: x", "a");
});

Deno.test("malformed directives are rejected where they stand", () => {
  isRejected("CHECK_NEXT: a", "check:1:1: error: misspelled directive 'CHECK_NEXT:'");
  isRejected("CHECK-DAG-NOT: a", "check:1:7: error: unsupported -NOT combo on prefix 'CHECK'");
  isRejected("CHECK-COUNT-0: a", "check:1:14: error: invalid count in -COUNT specification");
  isRejected("CHECK-NEXT: a", "found 'CHECK-NEXT' without previous 'CHECK: line");
  isRejected("CHECK:\n", "found empty check string with prefix 'CHECK:'");
  isRejected("CHECK-LABEL: [[X:a]]", "found 'CHECK-LABEL:' with variable definition or use");
});

Deno.test("every prefix must be valid, unique and used", () => {
  isRejected("A: a", "no check strings found with prefixes 'B:', 'C:'", "--check-prefixes=C,A,B");
  passes("A: a", "a", "--check-prefixes=A,B", "--allow-unused-prefixes");
  isRejected("A: a", "must be unique among check and comment prefixes", "--check-prefix=RUN");
  isRejected("A: a", "must start with a letter", "--check-prefix=A!");
});

Deno.test("implicit NOTs guard every gap, and need no directive", () => {
  passes("CHECK: warning: a", "warning: a", "--implicit-check-not=warning");
  fails("CHECK: x", "warning x", "IMPLICIT-CHECK-NOT: excluded", "--implicit-check-not=warning");
  fails("", "warning", "command line:1:22: error", "--implicit-check-not=warning");
});

Deno.test("scanning gives each directive's kind and extent", () => {
  const text = "; A-COUNT-2: x\n; RUN: A: y\n; A-B-DAG{LITERAL}: z\r\n";
  const found = scanDirectives(text, ["A", "A-B"]).directives.map((one) => {
    return [one.kind, one.prefix, one.count, one.literal, text.slice(one.patternStart, one.end)];
  });
  deepEqual(found, [
    ["plain", "A", 2, false, " x"],
    ["comment", "RUN", 1, false, " A: y"],
    ["dag", "A-B", 1, true, " z"],
  ]);
});
