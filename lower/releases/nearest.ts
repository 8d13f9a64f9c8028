import { RELEASE_NAMES, type ReleaseName } from "./names.ts";

/** The release that each known version stands for. 24.0 is the nearest tree to 23.1 on record. */
const VERSIONS: ReadonlyMap<string, ReleaseName> = new Map([
  ...RELEASE_NAMES.map((name) => [name, name] as const),
  ["23.1", "24.0"],
]);

/** The known release nearest to a version such as "19.1". Undefined when the text is no version. */
export function nearestRelease(version: string): ReleaseName | undefined {
  if (VERSIONS.has(version)) return VERSIONS.get(version);
  if (!/^\d+(\.\d+){0,2}$/.test(version)) return undefined;
  const distance = (name: string): number => Math.abs(parseFloat(name) - parseFloat(version));
  return VERSIONS.get(
    [...VERSIONS.keys()].reduce((best, name) => distance(name) <= distance(best) ? name : best),
  );
}

/** Whether a version such as "21.1.8" names a release, and is not merely near one. */
export function isKnownVersion(version: string): boolean {
  return VERSIONS.has(version.split(".", 2).join("."));
}
