import { equal } from "node:assert/strict";
import { normalizeWhitespace } from "../../filecheck/whitespace.ts";
import { fileCheckTool } from "../../cli/filecheck.ts";
import { toArray } from "../../support/bytes.ts";
import { callTool } from "../call_tool.ts";
import { Random } from "../random.ts";
import { scratch } from "../scratch.ts";
import { fails, NOT_FOUND, passes } from "./run.ts";

Deno.test("runs of spaces and tabs are one space, before any regex sees them", () => {
  passes("CHECK: a  b", "a\t \tb");
  fails("CHECK: a{{( {2})}}b", "a  b", NOT_FOUND);
  fails("CHECK: a b", "a\tb", NOT_FOUND, "--strict-whitespace");
});

Deno.test("other blank characters are not spaces", () => {
  fails("CHECK: a b", "a\xC2\xA0b a\fb a\nb", NOT_FOUND);
});

Deno.test("CRLF is LF even in strict mode", () => {
  const check = "CHECK:a\r\nCHECK-EMPTY:\r\nCHECK-NEXT:b\r\nCHECK-EMPTY:\r\n";
  passes(check, "a\r\n\r\nb\r\n", "--strict-whitespace", "--match-full-lines");
});

Deno.test("full lines allow only blanks around a match, and leave NOTs alone", () => {
  passes("CHECK: a", "  a ", "--match-full-lines");
  fails("CHECK: a", "a b", NOT_FOUND, "--match-full-lines");
  fails("CHECK-NOT: a", "a b", "excluded string found", "--match-full-lines");
});

Deno.test("matching is by byte", () => {
  passes("CHECK: ({{..}})", "(\xC3\xBC)");
  fails("CHECK: \xFD", "\xFC", NOT_FOUND);
  passes("CHECK: a\0{{.}}", "a\0\0");
});

Deno.test("ignoring case folds only ASCII, and captures keep theirs", () => {
  passes("CHECK: Ab [[X:[c-d]+]]\nCHECK: [[X]]", "aB CD cd", "--ignore-case");
  fails("CHECK: \xE9", "\xC9", NOT_FOUND, "--ignore-case");
  fails("CHECK: {{[^a]}}", "A", NOT_FOUND, "--ignore-case");
  fails("CHECK: [[X:a]]\nCHECK: [[X]]!", "A", 'equal to "A"', "--ignore-case");
});

Deno.test("large texts are normalized like small ones, across chunk boundaries too", () => {
  const random = new Random(1);
  const block = Array.from({ length: 997 }, () => random.pick([..."   \t!ab\n\xE9\0"])).join("");
  const start = block.repeat(2200).slice(0, 2 ** 20 - 1);
  for (const seam of ["  ", "\t ", " \t", " a"]) {
    const text = start + seam + block;
    equal(normalizeWhitespace(text, false) === text.replace(/[ \t]+/g, " "), true);
  }
});

Deno.test("an array is normalized like a text", () => {
  const random = new Random(2);
  for (let length = 0; length < 200; length++) {
    const text = Array.from({ length }, () => random.pick([..."  \t\r\r\n\na!\xE9\0"])).join("");
    const strict = text.replaceAll("\r\n", "\n");
    for (const raw of [() => text, () => toArray(`x${text}`).subarray(1)]) {
      equal(normalizeWhitespace(raw(), true), strict);
      equal(normalizeWhitespace(raw(), false), strict.replace(/[ \t]+/g, " "));
    }
  }
});

Deno.test("a large input file is checked to its last byte", () => {
  const input = `${"filler \t text\r\n".repeat(200_000)}a \t b`;
  using directory = scratch({ input, check: "CHECK: text{{$}}\nCHECK: a b{{$}}" });
  const check = (...args: string[]) =>
    callTool(fileCheckTool, ["check", "--input-file=input", ...args], { cwd: directory.path });
  equal(check().code, 0);
  equal(check("--strict-whitespace", "--dump-input=never").code, 1);
});
