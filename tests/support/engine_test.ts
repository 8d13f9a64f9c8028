import { equal } from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import { ENGINE_FLAG } from "../../support/engine.ts";

Deno.test("the tasks tune the engine as the installed commands do", () => {
  equal(config.tasks.lowlit, `deno run -A ${ENGINE_FLAG} cli.ts`);
  equal(config.tasks.test, `deno run -A ${ENGINE_FLAG} cli/test_task/main.ts`);
});
