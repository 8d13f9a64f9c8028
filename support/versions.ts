/**
 * The one of `known` ("major.minor", oldest first) that is nearest to a version such as "22",
 * "22.1" or "22.1.8". A tie goes to the newer. Undefined if the text is not a version.
 */
export function nearestVersion<Name extends string>(
  version: string,
  known: readonly Name[],
): Name | undefined {
  if (!/^\d+(\.\d+){0,2}(git)?$/.test(version)) return undefined;
  // A bare major number means its release, which LLVM numbers x.1.
  const position = (text: string): number => {
    const [major, minor = 1] = text.match(/\d+/g)!.map(Number);
    return major * 10 + minor;
  };
  const distance = (name: Name): number => Math.abs(position(name) - position(version));
  return known.reduce((best, name) => distance(name) <= distance(best) ? name : best);
}
