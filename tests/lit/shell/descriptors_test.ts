import { equal } from "node:assert/strict";
import { PROJECT } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { runLines } from "./run_line.ts";

Deno.test("no descriptor outlives its test", { ignore: Deno.build.os !== "linux" }, async () => {
  const lines = "echo a | tr a b 2>f | sh -c 'sleep 60 & cat'\nwc < f | wc < absent\nwc | ./f";
  const countAfterRun = async () => {
    await runLines(lines);
    return [...Deno.readDirSync("/proc/self/fd")].length;
  };
  equal(await countAfterRun(), await countAfterRun());
});

Deno.test("a program inherits no descriptor that lowlit's caller left open, nor its SIGCHLD", () => {
  using suite = scratch({ "a.test": "RUN: not test -e /dev/fd/7 && not test -e /dev/fd/42" });
  const script = `trap "" CHLD; exec "$0" run -A "$1" lit "$2" 7</dev/null 42</dev/null`;
  const args = ["-c", script, Deno.execPath(), `${PROJECT}/cli.ts`, suite.path];
  equal(new Deno.Command("bash", { args }).outputSync().code, 0);
});
