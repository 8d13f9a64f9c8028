import { equal } from "node:assert/strict";
import { runLines } from "./run_line.ts";

Deno.test("no descriptor outlives its test", { ignore: Deno.build.os !== "linux" }, async () => {
  const lines = "echo a | tr a b 2>f | sh -c 'sleep 60 & cat'\nwc < f | wc < absent\nwc | ./f";
  const countAfterRun = async () => {
    await runLines(lines);
    return [...Deno.readDirSync("/proc/self/fd")].length;
  };
  equal(await countAfterRun(), await countAfterRun());
});
