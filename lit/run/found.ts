import type { Settings } from "../config/settings.ts";
import type { Suite } from "../config/directory.ts";

/** A test that was found. */
export interface Test {
  /** As lit spells it: `suite :: path/in/suite.ll`. */
  readonly name: string;
  readonly suite: Suite;
  readonly pathInSuite: string;
  /** The absolute path of its file. */
  readonly path: string;
  /** Shared by the tests of one directory. */
  readonly settings: Settings;
  /** Overrules its XFAIL lines. */
  readonly isExpectedToFail?: boolean;
}

export function makeTest(suite: Suite, pathInSuite: string, settings: Settings): Test {
  const path = `${suite.root === "/" ? "" : suite.root}/${pathInSuite}`;
  return { name: `${suite.name} :: ${pathInSuite}`, suite, pathInSuite, path, settings };
}

/** By code unit, which unlike a locale's order is the same on every machine. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : a.name > b.name ? 1 : 0;
}
