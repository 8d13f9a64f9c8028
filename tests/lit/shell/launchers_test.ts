import { equal, match } from "node:assert/strict";
import { scratch } from "../../scratch.ts";
import { deno, outcomeOf } from "../run_lit.ts";
import { runLines } from "./run_line.ts";

Deno.test("the shell behaves the same when it may not call the C library", () => {
  using directory = scratch({});
  const tests = `${import.meta.dirname}/shell_test.ts`;
  const args = ["test", "--no-check", "-RWE", "--allow-run", tests];
  const { code, stdout } = outcomeOf(deno(directory.path, args).outputSync());
  match(stdout, /ok \| [1-9]\d+ passed/);
  equal(code, 0);
});

Deno.test("no descriptor outlives its test", { ignore: Deno.build.os !== "linux" }, async () => {
  const lines = "echo a | tr a b 2>f | sh -c 'sleep 60 & cat'\nwc < f | wc < absent\nwc | ./f";
  const countAfterRun = async () => {
    await runLines(lines);
    return [...Deno.readDirSync("/proc/self/fd")].length;
  };
  equal(await countAfterRun(), await countAfterRun());
});
