import { deepEqual, equal, match, throws } from "node:assert/strict";
import { assertFileCheck, fileCheck } from "../../filecheck/api.ts";

Deno.test("a pass has no errors", () => {
  const options = { checkPrefixes: ["E"], defines: { S: "naïve", "#N": "2" } };
  deepEqual(fileCheck("E: [[S]] [[#N+1]]", "naïve 3", options), {
    verdict: "pass",
    errors: [],
    hints: [],
    report: "",
  });
});

Deno.test("a failure gives its lines, its hints and a report in ordinary text", () => {
  const { verdict, errors, hints, report } = fileCheck("CHECK: a\nCHECK: café 1", "\na\ncafé 2");
  equal(verdict, "fail");
  deepEqual(errors, [
    { message: "CHECK: expected string not found in input", checkLine: 2, inputLine: 2 },
  ]);
  match(hints[0], /expects "1" at the mark\n {2}café 2\n {7}\^$/);
  match(report, /^<checks>:2:8: error: .*3: café 2/s);
});

Deno.test("checks that cannot be run are invalid, never a pass", () => {
  deepEqual(fileCheck("\nCHECK: {{(}}", "a").errors, [
    { message: "invalid regex: parentheses not balanced", checkLine: 2 },
  ]);
  equal(fileCheck("no directives", "a").verdict, "invalid");
  equal(fileCheck("CHECK-NOT: a", "").verdict, "invalid");
  equal(fileCheck("CHECK: a", "a", { implicitCheckNot: ["{{(}}"] }).verdict, "invalid");
  equal(fileCheck("CHECK: a", "a", { checkPrefixes: [""] }).verdict, "invalid");
});

Deno.test("the assertion throws the report and the hints", () => {
  assertFileCheck("r1", "CHECK: R{{[0-9]}}", { ignoreCase: true });
  throws(() => assertFileCheck("r1", "CHECK: r{{\\d}}"), {
    name: "AssertionError",
    message: /expected string not found in input.*hint: .*\[0-9\]/s,
  });
});
