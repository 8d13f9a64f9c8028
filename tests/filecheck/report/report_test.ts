import { deepEqual, equal, match, ok } from "node:assert/strict";
import { run } from "../run.ts";

function dumpOf({ stderr }: { stderr: string }) {
  return stderr.slice(stderr.indexOf("<<<<<<\n") + 7, stderr.indexOf(">>>>>>")).split("\n");
}

Deno.test("a failure shows the check, the search, the near miss and the input", () => {
  equal(
    run("CHECK: [[X:r.]]\nCHECK: add [[X]]\n", "r1\nadd r2\n", ["--llvm=23.0"]).stderr,
    `check:2:8: error: CHECK: expected string not found in input
CHECK: add [[X]]
       ^
<stdin>:1:3: note: scanning from here
r1
  ^
<stdin>:1:3: note: with "X" equal to "r1"
r1
  ^
<stdin>:2:1: note: possible intended match here
add r2
^

Input file: <stdin>
Check file: check

-dump-input=help explains the following input dump.

Input was:
<<<<<<
           1: r1 
check:2'0       X error: no match found
check:2'1         with "X" equal to "r1"
           2: add r2 
check:2'0     ~~~~~~~
check:2'2     ?       possible intended match
>>>>>>
`,
  );
});

Deno.test("-vv marks good, discarded and absent matches in the dump", () => {
  const args = ["-vv", "--dump-input=always", "--llvm=23.0"];
  deepEqual(dumpOf(run("CHECK-DAG: a\nCHECK-DAG: a\nCHECK-NOT: x\n", "a a b", args)), [
    "         1: a a b",
    "dag:1       ^",
    "dag:2'0     !     discard: overlaps earlier match",
    "dag:2'1       ^",
    "eof:3            ^",
    "not:3          X~",
    "",
  ]);
});

Deno.test("without a dump, -v prints remarks; FILECHECK_OPTS can ask for it", () => {
  const { stderr } = run("CHECK: a", "a", [], { FILECHECK_OPTS: "-v '--dump-input=never'" });
  match(stderr, /^check:1:8: remark: CHECK: expected string found in input\n/);
  equal(run("CHECK: a", "a", ["-v"]).stderr, "");
});

Deno.test("the dump replaces lines far from an error by dots, unless they are few", () => {
  const lines = dumpOf(
    run("CHECK-NOT: x", "1\n2\n3\n4\nx\n6\n", ["--dump-input-context=0", "--llvm=23.0"]),
  );
  deepEqual(lines.map((line) => line.trim()), [
    ".",
    ".",
    ".",
    "5: x",
    "not:1     !  error: no match expected",
    "6: 6",
    "",
  ]);
});

Deno.test("colour is used only when asked for", () => {
  ok(run("CHECK: a", "b", ["--color"]).stderr.includes("\x1B[0;1;31merror: \x1B[0m"));
  ok(!run("CHECK: a", "b").stderr.includes("\x1B"));
});

Deno.test("an empty input and a missing file end with code 2", () => {
  match(run("CHECK-NOT: a", "").stderr, /^FileCheck error: '<stdin>' is empty/);
  equal(run("CHECK-NOT: a", "", ["--allow-empty"]).code, 0);
  const { code, stderr } = run("CHECK: a", "", ["--input-file=gone"]);
  deepEqual([code, stderr], [2, "Could not open input file 'gone': No such file or directory\n"]);
});

Deno.test("a failure sends one plain mismatch note, whatever is printed", () => {
  const check = "CHECK-NOT: a\nCHECK-NOT: c\nCHECK-NOT: b\n";
  const { notes } = run(check, "a b", ["--dump-input=never", "--color", "--llvm=23.0"]);
  deepEqual(notes, [{
    kind: "mismatch",
    checkFile: "check",
    lines: [1, 3],
    annotatedInput: "       1: a b\n" +
      "not:1     !   error: no match expected\nnot:3       ! error: no match expected\n",
  }]);
  deepEqual(run("CHECK: a", "a").notes, []);
});
