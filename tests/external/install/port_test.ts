import assert from "node:assert/strict";
import { readFile } from "../../../support/files.ts";
import { runLowlit } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";

Deno.test("tests from a checkout and from git's mails run under deno test", () => {
  using dir = scratch({
    "up/cmake/Modules/LLVMVersion.cmake": "set(LLVM_VERSION_MAJOR 21)\nset(LLVM_VERSION_MINOR 1)\n",
    "up/llvm/test/a.test": "RUN: env | grep LOWLIT_LLVM=21.1\n",
  });
  const run = (program: string, cwd: string, ...args: string[]) =>
    assert.ok(new Deno.Command(program, { args, cwd: `${dir.path}/${cwd}` }).outputSync().success);
  const git = (...args: string[]) =>
    run("git", "up", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  const name = "é 'b' 5%.test";
  git("init");
  git("add", ".");
  git("commit", "-m", "Start");
  for (const text of ["RUN: false\n", "RUN: env | grep LOWLIT_LLVM=23.0\r\nend"]) {
    Deno.writeTextFileSync(`${dir.path}/up/llvm/test/${name}`, text);
    git("add", ".");
    git("commit", "-m", "Change");
  }
  git("format-patch", "-2", "-o", "../mails");
  assert.equal(runLowlit(dir.path, "port", "up/llvm/test/a.test", "--into=to").code, 0);
  assert.equal(runLowlit(dir.path, "port", "mails", "--llvm=23.0", "--into=to").code, 0);
  assert.equal(readFile(`${dir.path}/to/${name}`), readFile(`${dir.path}/up/llvm/test/${name}`));
  run(Deno.execPath(), "to", "test", "-A", "--no-check");
});
