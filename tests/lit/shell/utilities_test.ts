import assert from "node:assert/strict";
import { runLines } from "./run_line.ts";

const files = {
  a: "one\ntwo  2\n#three\n",
  b: "one\ntwo 2\n#3\n",
  crlf: "one\r\ntwo  2\r\n#three\r\n",
  "d/e": "e",
  parts: "top\n#--- x\n1\n//--- y/z\n2",
};

/** With no programs to fall back on, so that it is our utility that answers. */
async function expectOutputs(cases: Record<string, string>) {
  for (const [line, expected] of Object.entries(cases)) {
    const { stdout, ending, stderr } = await runLines(line, { files, env: { PATH: "/nowhere" } });
    assert.deepEqual([stdout, ending], [expected, "pass"], `${line}\n${stderr}`);
  }
}

Deno.test("echo is lit's alone and GNU's in a pipeline", () =>
  expectOutputs({
    "echo -n -e 'a\\tb\\101\\q'": "a\tbA\\q",
    "echo -ne a": "-ne a\n",
    "echo -ne 'a\\x41\\0101\\cb' | cat": "aAA",
  }));

Deno.test("cat, cmp and count see every byte", () =>
  expectOutputs({
    "cat -v crlf d/e": "one^M\ntwo  2^M\n#three^M\ne",
    "cmp a a && not cmp -s a crlf && not cmp a b": "a b differ: char 9, line 2\n",
    "count 3 < a && not count 2 < a && count 0 < d/e && not cat absent": "",
  }));

Deno.test("diff ignores only what it is told to", () =>
  expectOutputs({
    "diff -b -I '#' a b && diff --strip-trailing-cr a crlf && cat a | diff - a": "",
    "not diff a crlf > f && not diff -w a b > f && not diff a absent": "",
    "not diff -w -U0 a b": "--- ./a\n+++ ./b\n@@ -3 +3 @@\n-#three\n+#3\n",
    "cp -r d f && diff -r d f && touch f/g && not diff -r d f": "Only in f: g\n",
  }));

Deno.test("grep reads basic, extended and fixed patterns", () =>
  expectOutputs({
    "grep -n 'ne\\|e\\{2\\}' a": "1:one\n3:#three\n",
    "grep -cE '^(one|two)' a b": "a:2\nb:2\n",
    "echo 'a+(b)' | grep 'a+(b)' | grep -F '+(' | grep -ix 'A.*'": "a+(b)\n",
    "not grep -q four a && grep -v -e one -e two a": "#three\n",
  }));

Deno.test("sed substitutes, deletes and prints", () =>
  expectOutputs({
    "sed -e '/^#/d' -e 's/\\(.\\)o/[\\1&]/' a": "one\nt[wwo]  2\n",
    "sed -n '2,$p' b": "two 2\n#3\n",
    "echo baac | sed -E 's@a*@-@g'": "-b-c-\n",
    "sed p d/e": "e\ne",
  }));

Deno.test("mkdir, rm, cp and touch change files", () =>
  expectOutputs({
    "mkdir -p p/q && cp a b p/q && touch p/q/c && rm p/q/a && echo p/q/*": "./p/q/b ./p/q/c\n",
    "not rm d && not rm absent && not mkdir p/q && not cp d f && not cp a a && cat d/e": "e",
    "mkdir -p d/s p && cp -r d/s/.. p && echo p/* e*": "./p/e ./p/s e*\n",
    "rm -rf '' absent && not rm -rf . && rm -r d && echo d*": "d*\n",
  }));

Deno.test("a flag that ours lacks goes to the system's program, input and all", async () => {
  assert.equal((await runLines("echo abc | grep -o b | sed y/b/c/")).stdout, "c\n");
  const { ending } = await runLines("not grep -o b", { env: { PATH: "/nowhere" } });
  assert.equal(ending, "not-implemented");
});

Deno.test("split-file writes each part", () =>
  expectOutputs({
    "split-file parts o && cat o/x o/y/z": "1\n2",
    "split-file --leading-lines parts o && cat o/x": "\n\n1\n",
  }));

Deno.test("split-file stays inside its directory", async () => {
  const up = await runLines("not split-file p o && echo *", {
    files: { p: "#--- a\n#--- b/../../x\n" },
  });
  assert.deepEqual([up.stdout, /leads outside/.test(up.stderr)], ["./p\n", true]);
  const link = await runLines("mkdir o\nln -s ../d o/y\nnot split-file parts o && echo d/*", {
    files,
  });
  assert.deepEqual([link.stdout, /symbolic link/.test(link.stderr)], ["./d/e\n", true]);
});
