import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { fromArray } from "../../../support/bytes.ts";
import { Series } from "../../../lit/authoring/port/patch/series.ts";
import { patchIn } from "../../../lit/authoring/port/patch/unwrap.ts";

const TEST = "; RUN: opt -S < %s | FileCheck %s\n@g = global i32 0 ; different\n  a\n\nb\n";
const SOURCE = "diff --git a/x.c b/x.c\n--- a/x.c\n+++ b/x.c\n@@ -1,9 +1,9 @@\nint a;\n+int b;\n";
const added = (path: string) =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n` +
  `@@ -0,0 +1,5 @@\n${TEST.replace(/^(?=[^])/gm, "+")}`;
const PATCH = SOURCE + added("llvm/test/a.ll");

const mail = (encoding: string, body: string) =>
  `From 0 Mon Sep 17 00:00:00 2001\nSubject: x\nContent-Transfer-Encoding: ${encoding}\n\n${body}\n`;
const html = PATCH.replaceAll("<", "&lt;").replace("FileCheck", '<a href="x">FileCheck</a>');

const FORMS = {
  "amid text that quotes a RUN line": `Review\n\nTry\n; RUN: x\n\n\`\`\`\n${PATCH}\`\`\`\nThanks\n`,
  "as a web page": `<!DOCTYPE HTML>\n<body><h1>x</h1><PRE>${html}</PRE></body>`,
  "with blanks after its headers": PATCH.replace(/^(---|\+\+\+) .*/gm, "$&  "),
  "as base64": mail("base64", btoa(PATCH)),
  "as quoted-printable": mail(
    "quoted-printable",
    PATCH.replace(/=/g, "=3D").replace("opt", "o=\npt"),
  ),
  "as the second mail of a mailbox": mail("8bit", "Hello") + mail("base64", btoa(PATCH)),
  "as an attachment": "Content-Type: multipart/mixed; boundary=B\n\n--B\n\nSee\n--B\n" +
    "Content-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n\n" +
    `${btoa(PATCH)}\n--B--\n`,
  "from a list's archive": PATCH.replaceAll("diff --git", "diff  --git").replace("+@g", "+ at g")
    .replace("different", "\ndiff erent"),
  "from a compressed archive": fromArray(gzipSync(mail("8bit", PATCH))),
  "as quoted-printable that has lost its headers": PATCH.replace(/=/g, "=3D"),
  "as a mail below a note": `Saved today\n\n${mail("base64", btoa(PATCH))}`,
  "after a message that quotes a header": `Fix\n\nContent-Transfer-Encoding: base64\n\n${PATCH}`,
  "as a forwarded mail": "Content-Type: multipart/mixed; boundary=B\n\n--B\n" +
    `Content-Type: message/rfc822\n\n${mail("base64", btoa(PATCH))}--B--\n`,
  "quoted in a reply": PATCH.replace(/^(?=[^])/gm, "> ").replace("> +b", "\nWhy?\n\n> +b"),
  "indented": PATCH.replace(/^(?=[^])/gm, "    "),
  "in colour": PATCH.replace(/.+/g, "\x1B[1m$&\x1B[m"),
  "as a page with an element for each line": html.replace(/(.*)\n/g, "<div>$1</div>"),
  "from Subversion's mail": "--- llvm/trunk/test/a.ll (added)\n" +
    `+++ llvm/trunk/test/a.ll Mon Jan  1 10:00:00 2018\n${PATCH.slice(PATCH.indexOf("@@ -0,0"))}`,
  "from diff -N": "--- old/test/a.ll\t1970-01-01 00:00:00 +0000\n+++ new/test/a.ll\t2026-01-01\n" +
    PATCH.slice(PATCH.indexOf("@@ -0,0")),
};

const filesOf = (series: Series) =>
  series.files(undefined).map(({ name, contents }) => [name, contents]);

for (const [form, saved] of Object.entries(FORMS)) {
  Deno.test(`a patch is read ${form}`, async () => {
    const series = new Series([{ path: "p", text: (await patchIn(saved))! }]);
    assert.deepEqual(filesOf(series), [["a.ll", TEST]]);
  });
}

Deno.test("a test that holds a diff is no patch", async () => {
  assert.equal(await patchIn(`# About.\n# RUN: split-file %s %t\n#--- p\n${PATCH}`), undefined);
});

Deno.test("context that has lost its blanks still applies", () => {
  const change = "--- a/llvm/test/a.ll\n+++ b/llvm/test/a.ll\n@@ -3,3 +3,3 @@\na\n\n-b\n+c\n";
  const series = new Series([{ path: "p", text: PATCH + change }]);
  assert.deepEqual(filesOf(series), [["a.ll", TEST.replace(/b\n$/, "c\n")]]);
});

Deno.test("lines that an archive has wrapped are joined", () => {
  const [start, end] = [`; RUN: opt ${"-S ".repeat(20)}`, "-passes=dce %s"];
  const text = `--- /dev/null\n+++ \nb/test/a.ll\n@@ -0,0 +1 @@\n+${start}\n${end}\n`;
  assert.deepEqual(filesOf(new Series([{ path: "p", text }])), [["a.ll", `${start}${end}\n`]]);
});

Deno.test("a damaged test is named, and the others are recovered", () => {
  const cut = added("test/cut.ll").replace("+b\n", "");
  const wrapped = added("test/wrapped.ll").replace(" | ", "\n| ");
  const series = new Series([{ path: "p", text: cut + wrapped + added("clang/test/b.hlsl") }]);
  assert.deepEqual([...series.lost.keys()], ["test/cut.ll", "test/wrapped.ll"]);
  assert.deepEqual(filesOf(series), [["b.hlsl", TEST]]);
});
