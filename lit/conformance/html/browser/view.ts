// What the page shows. All of it is in the address, so that a view survives a reload, can be sent to
// someone, and is undone by Back.

import type { Change } from "../../changes.ts";
import type { Report } from "../../report.ts";
import type { Entry, Status } from "../../results.ts";
import type { Element } from "./dom.ts";
import { browser } from "./elements.ts";

/** What the page is given. */
export interface Data {
  readonly report: Report;
  readonly headlines: readonly string[];
  readonly labels: Readonly<Record<Status, string>>;
  readonly changeHeadings: Readonly<Record<Change["kind"], string>>;
}

/** What tests are filtered and counted by. Each is a key of the address. */
export type Facet = "status" | "directory" | "pass" | "op" | "change" | "missing" | "against";

export interface Test {
  readonly name: string;
  /** Absent for a recorded pass that is no longer found as a test. */
  readonly entry?: Entry;
  readonly change?: Change;
  readonly facets: Readonly<Record<Facet, readonly string[]>>;
  /** What the search looks in. */
  readonly words: string;
}

export interface Page extends Data {
  /** The most urgent first. */
  readonly tests: readonly Test[];
  /** The row of each test that has been drawn. */
  readonly rows: Map<Test, Element>;
  readonly draw: () => void;
}

export function testsOf({ tests, baseline }: Report): Test[] {
  const entries = new Map(tests.map((entry) => [entry.name, entry]));
  const changes = new Map(baseline?.changes.map((change) => [change.name, change]));
  const lost = [...changes.values()].filter(({ kind }) => kind === "regression");
  const urgency = ({ entry, change }: Test): number =>
    change?.kind === "regression" ? 0 : ["skipped", "pass"].indexOf(entry!.status) + 2;
  return [...new Set([...entries.keys(), ...lost.map(({ name }) => name)])]
    .map((name) => testOf(name, entries.get(name), changes.get(name)))
    .sort((a, b) => urgency(a) - urgency(b));
}

export function testOf(name: string, entry?: Entry, change?: Change): Test {
  const { passes = [], ops = [], detail = "" } = entry ?? {};
  const above = [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
  const facets = {
    status: entry ? [entry.status] : [],
    directory: [".", ...above],
    pass: passes,
    op: ops,
    change: change ? [change.kind] : [],
    missing: entry?.status === "not-implemented" ? [detail] : [],
    against: entry?.against ? [entry.against.verdict] : [],
  };
  const words = [name, detail, ...passes, ...ops].join(" ").toLowerCase();
  return { name, entry, change, facets, words };
}

/** Beside the facets: `search`, each `open` test, and what the table totals `by`. */
export function currentView(): URLSearchParams {
  return new URLSearchParams(browser().location.hash.slice(1));
}

export function facetsIn(view: URLSearchParams): Facet[] {
  const all: Facet[] = ["status", "directory", "pass", "op", "change", "missing", "against"];
  return all.filter((facet) => view.has(facet));
}

/** Goes to a changed view. Unless it `amends` the last change, Back returns from it. */
export function changeView(change: (view: URLSearchParams) => void, amends = false): void {
  const view = currentView();
  change(view);
  if (`${view}` === `${currentView()}`) return;
  browser().history[amends ? "replaceState" : "pushState"](null, "", `#${view}`);
}

export function toggle(view: URLSearchParams, key: string, value: string): void {
  if (view.has(key, value)) view.delete(key, value);
  else view.append(key, value);
}

export function clearFilters(view: URLSearchParams): void {
  for (const key of [...facetsIn(view), "search"]) view.delete(key);
}

/** The tests that the filters leave. A control counts without its own, to show the other choices. */
export function filtered(tests: readonly Test[], ignored?: Facet): Test[] {
  const view = currentView();
  const words = view.get("search")?.toLowerCase().split(/\s+/) ?? [];
  const filters = facetsIn(view).filter((facet) => facet !== ignored)
    .map((facet) => ({ facet, wanted: view.getAll(facet) }));
  return tests.filter((test) =>
    filters.every(({ facet, wanted }) => test.facets[facet].some((one) => wanted.includes(one))) &&
    words.every((word) => test.words.includes(word))
  );
}

/** The tests under each value of a facet, among those that the other filters leave. */
export function groupedBy(tests: readonly Test[], facet: Facet): Map<string, Test[]> {
  const groups = new Map<string, Test[]>();
  for (const test of filtered(tests, facet)) {
    for (const value of test.facets[facet]) {
      if (!groups.get(value)?.push(test)) groups.set(value, [test]);
    }
  }
  return groups;
}
