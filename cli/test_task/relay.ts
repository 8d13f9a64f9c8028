// Runs the tests beside `deno test`, which takes as long to start as a few dozen of them do to run,
// and tells it how each went.

import { caseOf, nameTests, verdictOf } from "../../lit/bridge/cases.ts";
import type { Case, Verdict } from "../../lit/bridge/register.ts";
import type { ConfigOptions } from "../../lit/config/settings.ts";
import { interruptible } from "../../lit/run/interruption.ts";
import { runTests } from "../../lit/run/run_tests.ts";
import { toolbox } from "../toolbox.ts";

/** Which tests to run, and how. */
export interface Request extends Pick<ConfigOptions, "release" | "toolDirectories"> {
  readonly paths: readonly string[];
}

/** One line of JSON. The cases come before any verdict. */
export type Message =
  | { cases: Case[] }
  | { index: number; verdict: Verdict }
  | { fault: string };

/** Returns the exit code of `deno test`. */
export function relayTests(
  { paths, ...config }: Request,
  isSelected: (name: string) => boolean,
  denoTest: Deno.ChildProcess,
): Promise<number> {
  const input = denoTest.stdin.getWriter();
  const encoder = new TextEncoder();
  let unsent = "";
  const flush = (): void => {
    // It may have left early, as under --fail-fast.
    if (unsent !== "") input.write(encoder.encode(unsent)).catch(() => {});
    unsent = "";
  };
  const send = (message: Message): void => {
    if (unsent === "") queueMicrotask(flush);
    unsent += `${JSON.stringify(message)}\n`;
  };
  const left = new AbortController();
  const exitCode = denoTest.status.then(({ code }) => (left.abort(), code));

  return interruptible(async ({ signal }) => {
    try {
      const names = [...await nameTests(paths, toolbox, config)];
      const indexes = new Map(names.map(([test], index) => [test, index]));
      const selected = names.filter(([, name]) => isSelected(name)).map(([test]) => test);
      send({ cases: names.map(([test, name]) => caseOf(test, name)) });
      const options = { signal: AbortSignal.any([signal, left.signal]) };
      await runTests(selected, toolbox, options, (test, result) => {
        send({ index: indexes.get(test)!, verdict: verdictOf(result) });
      });
    } catch (error) {
      send({ fault: (error as Error).message });
    }
    flush();
    input.close().catch(() => {});
    return await exitCode;
  });
}
