// Installs what is committed, outside the checkout, and uses it as a user would.

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "../../scratch.ts";
import { PROJECT } from "../places.ts";

function run(cwd: string, program: string, ...args: string[]) {
  const env = { PATH: `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`, NO_COLOR: "1" };
  const { code, stdout, stderr } = new Deno.Command(program, { args, cwd, env }).outputSync();
  return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}

function succeed(cwd: string, program: string, ...args: string[]) {
  const { code, output } = run(cwd, program, ...args);
  assert.equal(code, 0, output);
  return output;
}

const sineTest = (opcode: number) =>
  `; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s
; CHECK: @dx.op.unary.f32(i32 ${opcode}, float %x)
define float @f(float %x) {
  %y = call float @llvm.sin.f32(float %x)
  ret float %y
}
`;

/** Enough tests for workers to be started, and a config that needs the Python parser. */
const SUITE = {
  "suite/lit.local.cfg": 'config.suffixes = [".ll"]\n',
  "suite/wrong.ll": sineTest(12),
  ...Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`suite/${at}.ll`, sineTest(13)])),
  "check": "CHECK: sin\n",
};

function clone(directory: string) {
  succeed(directory, "git", "clone", "--quiet", pathToFileURL(PROJECT).href, "clone");
  return join(directory, "clone");
}

function exercise(directory: string, module: string) {
  const command = (name: string) => join(directory, "root/bin", name);
  for (const argv of [[command("lowlit"), "lit"], [command("lit")]]) {
    const { code, output } = run(directory, argv[0], ...argv.slice(1), "-j2", "suite");
    assert.equal(code, 1, output);
    assert.match(output, /Passed *: +200\b.*Failed *: +1\b/s);
  }
  succeed(directory, command("FileCheck"), "check", "--input-file=suite/0.ll");
  assert.equal(
    run(directory, command("FileCheck"), "check", "--input-file=suite/lit.local.cfg").code,
    1,
  );

  const bridge = `import { registerTests } from "${module}";\nawait registerTests("suite");\n`;
  Deno.writeTextFileSync(join(directory, "suite_test.ts"), bridge);
  const { output } = run(directory, Deno.execPath(), "test", "-A", "suite_test.ts");
  assert.match(output, /200 passed \| 1 failed/);
}

Deno.test("a clone of a git URL installs its commands and imports", () => {
  using directory = scratch(SUITE);
  const checkout = clone(directory.path);
  succeed(checkout, Deno.execPath(), "task", "install", `--root=${directory.path}/root`);
  exercise(directory.path, "./clone/mod.ts");
});

Deno.test("a built package installs its commands and imports", () => {
  using directory = scratch(SUITE);
  const checkout = clone(directory.path);
  succeed(checkout, Deno.execPath(), "pack", `--output=${directory.path}/lowlit.tgz`);
  Deno.removeSync(checkout, { recursive: true });
  Deno.writeTextFileSync(join(directory.path, "package.json"), "{}");
  succeed(directory.path, "npm", "install", "./lowlit.tgz");
  const cli = "node_modules/@lowlit/lowlit/cli.js";
  succeed(directory.path, Deno.execPath(), "run", "-A", cli, "install", "--root=root");
  exercise(directory.path, "@lowlit/lowlit");
});

Deno.test("the package passes the checks for publishing", () => {
  succeed(PROJECT, Deno.execPath(), "publish", "--dry-run", "--allow-dirty");
});

Deno.test("all that is exported is documented, and its examples run", () => {
  succeed(PROJECT, Deno.execPath(), "doc", "--lint", "mod.ts");
  const output = succeed(
    PROJECT,
    Deno.execPath(),
    "test",
    "-A",
    "--doc",
    "filecheck/api.ts",
    "lower/api",
  );
  assert.match(output, /ok \| [1-9]\d* passed/);
});
