import { equal, match } from "node:assert/strict";
import { PROJECT } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { deno, outcomeOf } from "../run_lit.ts";

// In a process of its own, since other test files open descriptors in this one.
Deno.test("no descriptor outlives its test", { ignore: Deno.build.os !== "linux" }, () => {
  const lines = "echo a | tr a b 2>f | sh -c 'sleep 60 & cat'\nwc < f | wc < absent\nwc | ./f";
  // Deno opens a pair of sockets for itself, once, when it first has to wait for a killed program.
  const script = `import { runLines } from "${import.meta.resolve("./run_line.ts")}";
    import { statIfPresent } from "${import.meta.resolve("../../../support/files.ts")}";
    const isSocket = (name) => statIfPresent("/proc/self/fd/" + name)?.isSocket;
    for (const run of [1, 2]) {
      await runLines(${JSON.stringify(lines)});
      const open = [...Deno.readDirSync("/proc/self/fd")].filter(({ name }) => !isSocket(name));
      console.log(open.length);
    }`;
  using folder = scratch();
  match(outcomeOf(deno(folder.path, ["eval", script]).outputSync()).stdout, /^(\d+\n)\1$/);
});

Deno.test("a program inherits no descriptor that lowlit's caller left open, nor its SIGCHLD", () => {
  using suite = scratch({ "a.test": "RUN: not test -e /dev/fd/7 && not test -e /dev/fd/42" });
  const script = `trap "" CHLD; exec "$0" run -A "$1" lit "$2" 7</dev/null 42</dev/null`;
  const args = ["-c", script, Deno.execPath(), `${PROJECT}/cli.ts`, suite.path];
  equal(new Deno.Command("bash", { args }).outputSync().code, 0);
});
