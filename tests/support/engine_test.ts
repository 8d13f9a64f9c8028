import { equal } from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import { ENGINE_FLAG } from "../../support/engine.ts";

Deno.test("the lowlit task tunes the engine as the installed commands do", () => {
  equal(config.tasks.lowlit, `deno run -A ${ENGINE_FLAG} cli.ts`);
});
