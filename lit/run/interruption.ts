// Tests' programs run in process groups of their own, which a terminal's Ctrl-C does not reach, so
// whoever runs tests must outlive the signal long enough to end them and to clear their files.

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** The reason of a signal that the user has aborted. */
export const INTERRUPTED = "interrupted";

/** What to add to the options of a run so that Ctrl-C and its kin end it in good order. */
export interface Interruption {
  readonly signal: AbortSignal;
}

/**
 * Runs `work`, which must end soon after the signal is aborted. After Ctrl-C, SIGTERM or SIGHUP,
 * the exit code is the one that a shell would give.
 */
export async function interruptible(
  work: (interruption: Interruption) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  using listeners = new DisposableStack();
  let interruptedCode: number | undefined;
  for (const [name, code] of Object.entries(EXIT_CODES) as [Deno.Signal, number][]) {
    const listener = (): void => {
      interruptedCode = code;
      controller.abort(INTERRUPTED);
    };
    Deno.addSignalListener(name, listener);
    listeners.defer(() => Deno.removeSignalListener(name, listener));
  }
  const code = await work({ signal: controller.signal });
  return interruptedCode ?? code;
}
