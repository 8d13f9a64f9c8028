/** A plain message, if an `import()` failed because Deno could not download an npm library. */
export function fetchFailure(error: unknown): string | undefined {
  if (
    !(error instanceof Error) ||
    !/npm package|npm registry|Failed loading https?:/.test(error.message)
  ) return undefined;
  const advice = "the sources need the network once; the installed commands never do";
  return `cannot fetch a library (${advice}): ${error.message.replace(/\s*\n\s*(\d+: )?/g, "; ")}`;
}
