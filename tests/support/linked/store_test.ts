// Stored code must never stand in for a source that has changed.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { deno, outcomeOf } from "../../lit/run_lit.ts";
import { filesUnder, PROJECT } from "../../project.ts";
import { scratch } from "../../scratch.ts";

const MAIN = `import { load } from "./support/lazy.ts";
import { linked } from "./support/linked/start.ts";
const here = linked(import.meta);
const { answer } = await load(here, "./answer.ts");
console.log(here === import.meta ? "source" : "linked", answer);
`;

/** A checkout whose program prints how it was loaded, and the number in `number.ts`. */
function checkout() {
  const root = scratch({
    "é 100%/main.ts": MAIN,
    "é 100%/answer.ts": 'import { n } from "./number.ts";\nexport const answer: number = n;\n',
    "é 100%/number.ts": "export const n = 1;\n",
  });
  const at = (path) => join(root.path, "é 100%", path);
  cpSync(join(PROJECT, "support"), at("support"), { recursive: true });
  const run = (permission = "-A", env = {}) => {
    const command = deno(root.path, ["run", permission, at("main.ts")], env);
    const { stdout, stderr } = outcomeOf(command.outputSync());
    return (stderr + stdout).trim();
  };
  return { ...root, at, run, stored: () => filesUnder(at(".cache/linked"), /\.js$/) };
}

Deno.test("a program runs what an earlier run has stored", () => {
  using program = checkout();
  assert.equal(program.run(), "linked 1");
  const [file] = program.stored();
  Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace("n = 1", "n = 7"));
  assert.equal(program.run(), "linked 7");
});

Deno.test("an edit is seen, even one that keeps the file's size and date", async () => {
  using program = checkout();
  const file = program.at("number.ts");
  program.run();
  Deno.writeTextFileSync(file, "export const n = 2;\n");
  Deno.utimeSync(file, 1, 1);
  assert.equal(program.run(), "linked 2");
  // Deno gives the time of a file's last change of any kind in whole seconds.
  await setTimeout(1100);
  Deno.writeTextFileSync(file, "export const n = 3;\n");
  Deno.utimeSync(file, 1, 1);
  assert.equal(program.run(), "linked 3");
});

Deno.test("a module may be added, and one removed", () => {
  using program = checkout();
  program.run();
  Deno.removeSync(program.at("number.ts"));
  Deno.writeTextFileSync(program.at("three.ts"), "export const three = 3;\n");
  Deno.writeTextFileSync(
    program.at("answer.ts"),
    'import { three as n } from "./three.ts";\nexport const answer = n;\n',
  );
  assert.equal(program.run(), "linked 3");
});

Deno.test("a stored file that is damaged is replaced", () => {
  using program = checkout();
  program.run();
  const [file] = program.stored();
  const whole = Deno.readTextFileSync(file);
  for (const length of [0, whole.indexOf(", linker"), whole.length - 9]) {
    Deno.truncateSync(file, length);
    assert.equal(program.run(), "linked 1");
    assert.equal(Deno.readTextFileSync(file), whole);
  }
});

Deno.test("sources saved with CRLF or a byte-order mark are linked", () => {
  using program = checkout();
  const file = program.at("answer.ts");
  Deno.writeTextFileSync(file, `\uFEFF${Deno.readTextFileSync(file).replaceAll("\n", "\r\n")}`);
  assert.equal(program.run(), "linked 1");
});

Deno.test("a source that cannot be linked is named", () => {
  using program = checkout();
  Deno.writeTextFileSync(program.at("number.ts"), "export const n = ;\n");
  assert.match(program.run(), /cannot link number\.ts: /);
});

Deno.test("the sources serve where nothing can be stored, and under LOWLIT_TRACE", () => {
  using program = checkout();
  assert.equal(program.run("--allow-read"), "source 1");
  assert.equal(program.run("-A", { LOWLIT_TRACE: "1" }), "source 1");
  Deno.writeTextFileSync(program.at(".cache"), "");
  assert.equal(program.run(), "source 1");
});
