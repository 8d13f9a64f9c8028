// Tests' programs run in process groups of their own, which a terminal's Ctrl-C does not reach, so
// whoever runs tests must outlive the signal long enough to end them. But a thread that is busy in
// a tool hears no signal, so where tools run in this thread, another stands guard.

import type { RunOptions } from "./run/run_tests.ts";

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** What to add to the options of a run so that Ctrl-C and its kin end it in good order. */
export type Interruption = Required<Pick<RunOptions, "signal" | "onExposed">>;

/** Runs `work`. After a signal, the exit code is the one that a shell would give. */
export async function interruptible(
  work: (interruption: Interruption) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  using cleanUps = new DisposableStack();
  let isListening = false;
  let interruptedCode: number | undefined;

  function onExposed(areToolsHere: boolean): void {
    if (isListening) return;
    isListening = true;
    for (const [name, code] of Object.entries(EXIT_CODES) as [Deno.Signal, number][]) {
      const listener = (): void => {
        interruptedCode = code;
        controller.abort("interrupted");
      };
      Deno.addSignalListener(name, listener);
      cleanUps.defer(() => Deno.removeSignalListener(name, listener));
    }
    if (!areToolsHere) return;
    const guard = new Worker(import.meta.resolve("./guard.ts"), { type: "module" });
    cleanUps.defer(() => guard.terminate());
  }

  const code = await work({ signal: controller.signal, onExposed });
  return interruptedCode ?? code;
}
