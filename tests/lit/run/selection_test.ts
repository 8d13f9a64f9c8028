// No test is passed over in silence, and what a failure prints can be pasted.

import { deepStrictEqual, equal, match } from "node:assert/strict";
import { renderTranscript } from "../../../lit/report/transcript.ts";
import { scratch } from "../../scratch.ts";
import { found, lit, results, text } from "../run_lit.ts";

Deno.test("under a Python config, hidden folders are entered as by lit", async () => {
  const names = [
    ".a/b.test",
    ".c.test",
    ".git/d.test",
    ".svn/e.test",
    "Output/f.test",
    "g/.h/i.test",
  ];
  const files = Object.fromEntries(names.map((name) => [name, "RUN: true"]));
  const paths = async (config: object) =>
    (await found({ ...files, ...config })).map(({ pathInSuite }) => pathInSuite);
  deepStrictEqual(await paths({ "lit.cfg": "" }), [".a/b.test", "g/.h/i.test"]);
  deepStrictEqual(await paths({ "lit.local.cfg": 'config.excludes = [".a", "Inputs"]' }), [
    "g/.h/i.test",
  ]);
  deepStrictEqual(await paths({}), []);
});

Deno.test("a path with no test is an error, even beside one that has some", () => {
  using suite = scratch({ "a.test": "RUN: true", "empty/notes": "" });
  const { code, stderr } = lit(suite.path, ["a.test", "empty"]);
  match(stderr, /found no tests in empty/);
  equal(code, 2);
});

Deno.test("a newline in a path stays text in the commands that a failure prints", async () => {
  const all = await results({
    "a\necho RAN #/b\necho RAN #.test": "RUN: %s.absent %S || cat %s.absent",
  });
  const transcript = renderTranscript(Object.values(all)[0]);
  match(transcript, /missing tool/);
  equal(text(new Deno.Command("sh", { args: ["-c", transcript] }).outputSync().stdout), "");
});
