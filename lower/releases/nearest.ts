import { RELEASE_NAMES, type ReleaseName } from "./names.ts";

/** The known release nearest to a version such as "22.1". Undefined when the text is no version. */
export function nearestRelease(version: string): ReleaseName | undefined {
  if (!/^\d+(\.\d+){0,2}$/.test(version)) return undefined;
  const distance = (name: ReleaseName): number => Math.abs(parseFloat(name) - parseFloat(version));
  return RELEASE_NAMES.reduce((best, name) => distance(name) <= distance(best) ? name : best);
}
