import { equal, match } from "node:assert/strict";
import { run } from "./run.ts";

function isRefused(check: string, input: string, reason: RegExp) {
  const { outcome, stderr } = run(check, input);
  equal(outcome.kind, "not-implemented");
  match(stderr, /^FileCheck: check:1:\d+: limit exceeded: /);
  match(stderr, reason);
}

Deno.test("back-references past their budget get no verdict, not even from a NOT", () => {
  const input = `${Array.from({ length: 400 }, (_, index) => index).join("")}!`;
  isRefused("CHECK-NOT: [[A:.+]][[B:.+]][[C:.+]][[A]][[B]][[C]]!", input, /back-references/);
});

Deno.test("deep nesting is refused", () => {
  isRefused(`CHECK: {{${"(".repeat(1e5)}}}`, "a", /regex nested over/);
  isRefused(`CHECK: [[#${"(".repeat(1e5)}]]`, "a", /numeric expression of over/);
});

Deno.test("counts that multiply past the limit are refused", () => {
  isRefused("CHECK: {{(((ab){255}){255}){255}c}}", "a", /regex of over \d+ states/);
  isRefused("CHECK-COUNT-2000000000: {{a*}}", "b", /empty matches/);
});

Deno.test("numbers of absurd length are refused", () => {
  isRefused("CHECK: [[#N:]]", "1".repeat(2e5), /number of over/);
  isRefused("CHECK: [[#%.4000000000u, 1]]", "1", /number of over/);
});
