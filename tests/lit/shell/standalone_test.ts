import assert from "node:assert/strict";
import { quoteArgv } from "../../../lit/shell/syntax/quote.ts";
import { fromText } from "../../../support/bytes.ts";
import { PROJECT } from "../../project.ts";
import { runLines } from "./run_line.ts";

const lowlit = quoteArgv([Deno.execPath(), "run", "-A", `${PROJECT}/cli.ts`].map(fromText));

Deno.test("a tool on the command line has its own exit code, and not inverts only that", async () => {
  const codes = {
    [`echo a | ${lowlit} count 1`]: 0,
    [`echo a | ${lowlit} count 2`]: 1,
    [`${lowlit} not count 2`]: 0,
    [`${lowlit} not sh -c 'exit 3'`]: 0,
    [`${lowlit} not sh -c 'kill -KILL $$'`]: 1,
    [`${lowlit} not --crash sh -c 'kill -KILL $$'`]: 0,
    [`${lowlit} not no-such-program`]: 2,
  };
  for (const [line, code] of Object.entries(codes)) {
    const { stages } = await runLines(line, { env: Deno.env.toObject() });
    assert.deepEqual(stages.at(-1)!.outcome, { kind: "exit", code }, line);
  }
});
