import assert from "node:assert/strict";
import { evaluateCondition } from "../../../lit/script/conditions.ts";
import { parseScript } from "../../../lit/script/parse.ts";
import { compilePythonRegex } from "../../../lit/script/python_regex.ts";
import { expandScript, type ExpansionOptions } from "../../../lit/script/substitutions.ts";
import { InputError, LimitExceeded, NotImplemented } from "../../../support/errors.ts";

const features = new Set(["a", "target=x86_64-linux"]);

function expand(text: string, options: Partial<ExpansionOptions> = {}) {
  const defaults = { sourcePath: "/src/t.ll", tempBase: "/out/t.ll", substitutions: [], features };
  return expandScript(parseScript(text, "t.ll"), { ...defaults, ...options })
    .map((command) => command.text).join("\n");
}

Deno.test("RUN lines join their continuations and keep their line numbers", () => {
  const { steps } = parseScript("x\n; RUN: a \\\n\n; RUN: b %(line) %(line-1)\n# RUN: c", "t.ll");
  assert.deepEqual(steps, [
    { keyword: "RUN", line: 2, lastLine: 4, text: "a  b 4 3" },
    { keyword: "RUN", line: 5, lastLine: 5, text: "c" },
  ]);
});

Deno.test("CRLF and a byte-order mark change nothing, and a final A0 byte is kept", () => {
  assert.equal(expand("\xEF\xBB\xBFRUN: a \\\r\nRUN: \xC3\xA0\r\n"), "a  \xC3\xA0");
});

Deno.test("END. ends the script only when nothing follows it on its line", () => {
  assert.equal(expand("RUN: a\nEND. no\nRUN: b\nEND.\nRUN: c"), "a\nb");
});

Deno.test("conditions are split at commas and continued by a backslash", () => {
  const text = "REQUIRES: a, b && \\\nREQUIRES: c\nXFAIL: *\nALLOW_RETRIES: 2\nRUN: x";
  const { requires, xfail, allowRetries } = parseScript(text, "t.ll");
  assert.deepEqual([requires, xfail, allowRetries], [["a", "b && c"], ["*"], 2]);
});

Deno.test("a faulty directive is reported with its line", () => {
  const faults: [string, RegExp][] = [
    ["x", /^t.ll: Test has no 'RUN:' line$/],
    ["\xFF\xFER\0U\0N\0:\0", /UTF-16/],
    ["\nRUN: a \\", /^t.ll:2: .*unterminated/],
    ["RUN: a \\\nDEFINE: %{a} = b", /^t.ll:2: .*cannot continue/],
    ["RUN: a\nREQUIRES: a &&", /^t.ll:2: expected/],
    ["RUN: a\nUNSUPPORTED: *", /^t.ll:2: couldn't parse/],
    ["RUN: a\nALLOW_RETRIES: x", /^t.ll:2: .*whole number/],
    ["DEFINE: %a = b\nRUN: a", /^t.ll:1: .*malformed/],
    ["DEFINE: %{a} =\nDEFINE: %{a} =\nRUN: a", /^t.ll:2: .*already defined/],
    ["REDEFINE: %{a} =\nRUN: a", /^t.ll:1: No substitution/],
    ["RUN: %if a %{ b", /^t.ll:1: '%}' is missing/],
  ];
  for (const [text, message] of faults) assert.throws(() => expand(text), { message });
});

Deno.test("conditions have precedence, and regexes that match a whole feature", () => {
  for (const holds of ["a", "true", "!b", "a || b && c", "target={{.*}}-linux", "!(a && b)"]) {
    assert.equal(evaluateCondition(holds, features), true, holds);
  }
  for (const fails of ["false", "(a || b) && c", "{{x86}}", "target=x86.64{{.*}}", "constructor"]) {
    assert.equal(evaluateCondition(fails, features), false, fails);
  }
});

Deno.test("the standard substitutions expand", () => {
  assert.equal(
    expand("RUN: %s %S %p %t %T %/t %:s %basename_t %{s:basename} %{pathsep} %%s %{t:real}"),
    "/src/t.ll /src /src /out/t.ll.tmp /out /out/t.ll.tmp src/t.ll t.ll t.ll : %s /out/t.ll.tmp",
  );
  assert.equal(expand("RUN: -DM=%errc_EISDIR %split-file"), "-DM='Is a directory' split-file");
});

Deno.test("%if nests, and a false one without %else leaves nothing", () => {
  assert.equal(expand("RUN: %if a %{1%if b %{2%} %else %{3%}%} %else %{4%}%if b %{5%}"), "13");
});

Deno.test("a definition may use earlier ones, and REDEFINE acts from its line on", () => {
  const text = "DEFINE: %{x} = \\1\nDEFINE: %{y} = %{x} \\\nDEFINE:   %s\nRUN: %{y}\n" +
    "REDEFINE: %{x} = $&\nRUN: %{y}";
  assert.equal(expand(text), "\\1 /src/t.ll\n$& /src/t.ll");
});

Deno.test("the recursive expansion limit allows that many passes and no more", () => {
  const text = "DEFINE: %{outer} = %{inner}\nDEFINE: %{inner} = done\nRUN: %{outer}";
  assert.equal(expand(text), "%{inner}");
  assert.equal(expand(text, { recursiveExpansionLimit: 2 }), "done");
  assert.throws(() => expand(text, { recursiveExpansionLimit: 1 }), InputError);
});

Deno.test("a config's substitutions are Python regexes and come before the standard ones", () => {
  const substitutions = [["%src\\((?P<n>\\w+)\\)", "%S/\\g<n>"], [
    "(?<!-)\\bopt\\b",
    "/b/opt",
  ]] as const;
  assert.equal(expand("RUN: opt -opt %src(x)", { substitutions }), "/b/opt -opt /src/x");
});

Deno.test("Python's regex spellings are translated or refused", () => {
  const matching = [["(?i)A", "a"], ["\\A[]a]{,2}\\Z", "]a"], ["a$", "a\n"], ["(?x) a b #c", "ab"]];
  for (const [pattern, text] of matching) assert.match(text, compilePythonRegex(pattern));
  assert.throws(() => compilePythonRegex("a*+"), NotImplemented);
  assert.throws(() => compilePythonRegex("\\q"), InputError);
});

Deno.test("deep nesting and runaway growth are refused", () => {
  assert.throws(() => evaluateCondition("(".repeat(1e5), features), LimitExceeded);
  assert.throws(() => expand(`RUN: ${"%if a %{".repeat(1e4)}`), LimitExceeded);
  const doubling = "DEFINE: %{a} = %{a}%{a}%{a}%{a}%{a}%{a}%{a}%{a}\nRUN: %{a}";
  assert.throws(() => expand(doubling, { recursiveExpansionLimit: 99 }), LimitExceeded);
});
