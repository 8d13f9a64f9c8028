import assert from "node:assert/strict";
import { scratch } from "../../scratch.ts";
import { runLowlit } from "../run_lit.ts";

Deno.test("the runs of one update share a worker", () => {
  using dir = scratch({
    "lit.config.ts": `import { threadId } from "node:worker_threads";
      export default { tools: { thread: ({ stdout }) => (stdout.write(threadId + "\\n"), 0) } };`,
    "a.test": "RUN: thread >> %S/.threads\nRUN: echo a | FileCheck %s\n",
  });
  assert.equal(runLowlit(dir.path, "update", "a.test").code, 0);
  assert.match(Deno.readTextFileSync(`${dir.path}/.threads`), /^(\d+\n)\1+$/);
});
