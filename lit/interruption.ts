// Tests' programs run in process groups of their own, which a terminal's Ctrl-C does not reach, so
// whoever runs tests must outlive the signal long enough to end them.

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Runs `work` with a signal that Ctrl-C and its kin abort. The exit code is then a shell's. */
export async function interruptible(
  work: (signal: AbortSignal) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  let interruptedCode: number | undefined;
  const listeners = Object.entries(EXIT_CODES).map(([name, code]) => {
    const listener = (): void => {
      interruptedCode = code;
      controller.abort("interrupted");
    };
    Deno.addSignalListener(name as Deno.Signal, listener);
    return [name as Deno.Signal, listener] as const;
  });
  try {
    const code = await work(controller.signal);
    return interruptedCode ?? code;
  } finally {
    for (const [name, listener] of listeners) Deno.removeSignalListener(name, listener);
  }
}
