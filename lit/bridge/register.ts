// One test as Deno sees it. Plain data and no imports, since `deno test` compiles all that it loads.

/** What Deno is told before a test runs. */
export interface Case {
  readonly name: string;
  /** Why it is not supported. Deno cannot skip a test once it has begun. */
  readonly skip?: string;
}

/** How a test went. */
export interface Verdict {
  readonly failure?: string;
  /** What to say of a test that counts as passed, such as an expected failure. */
  readonly remark?: string;
}

function denoName({ name, skip }: Case): string {
  return skip === undefined ? name : `${name} (${skip})`;
}

export function register(test: Case, run: () => Verdict | Promise<Verdict>): void {
  Deno.test({
    name: denoName(test),
    ignore: test.skip !== undefined,
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(): Promise<void> {
      const { failure, remark } = await run();
      if (failure !== undefined) throw errorWithoutTrace(failure);
      if (remark !== undefined) console.log("%s", remark);
    },
  });
}

/** For a message that says where the fault is, which a trace of lowlit would not. */
export function errorWithoutTrace(message: string): Error {
  const error = new Error(message);
  return Object.assign(error, { stack: String(error) });
}
