// Small FileCheck runs modelled on public bug reports. Each `expect` file has the exit code, then
// prose about what the user should see.

import { equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { fileCheckTool } from "../../../cli/filecheck.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import { SHARED } from "../places.ts";

const CASES = join(SHARED, "cases/filecheck");

/** The hint that a case's prose calls for. */
const HINTS = new Map([
  ["attribute-as-capture", /\{LITERAL\}/],
  ["bom-input", /byte-order mark/],
  ["perl-escape", /\[0-9\]/],
  ["utf16-check", /UTF-16/],
]);

for (const { name } of Deno.readDirSync(CASES)) {
  Deno.test(`FileCheck case ${name}`, () => {
    const cwd = join(CASES, name);
    const [args, stdin, expect] = ["args", "input", "expect"].map((file) =>
      readFile(join(cwd, file))
    );
    const words = args.split(/\s+/).filter((word) => word !== "");
    const { code, stderr, notes } = callTool(fileCheckTool, ["check", ...words], { stdin, cwd });
    equal(code, parseInt(expect), stderr);

    const message = /(?:with|Error[^"]*) "([^"]+)"/.exec(expect)?.[1];
    if (message) ok(stderr.includes(message), `Expected "${message}" in:\n${stderr}`);
    const hints = notes.flatMap((note) => note.kind === "hint" ? [note.text] : []);
    if (HINTS.has(name)) match(hints.join("\n"), HINTS.get(name)!);
  });
}
