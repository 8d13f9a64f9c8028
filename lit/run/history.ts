// What earlier runs found out: which tests failed and which are slow. It lives in the user's cache,
// one file a suite, and only ever orders or selects tests, so losing it changes no verdict.

import { dirname } from "node:path";
import { fromText } from "../../support/bytes.ts";
import { replaceFile } from "../../support/files.ts";
import { isFailure, type TestResult } from "../result.ts";
import type { Test } from "./found.ts";

const VERSION = 1;
/** Quicker tests are not recorded, which keeps the file small and seldom written. */
const SLOW_SECONDS = 0.1;

interface Entry {
  readonly seconds: number;
  readonly failed: boolean;
}

export class History {
  readonly #suites = new Map<string, Map<string, Entry>>();
  readonly #changed = new Set<string>();

  lookUp(test: Test): Entry {
    return this.#entries(test.suite.root).get(test.pathInSuite) ?? { seconds: 0, failed: false };
  }

  record(test: Test, { code, seconds }: TestResult): void {
    const entries = this.#entries(test.suite.root);
    const failed = isFailure(code);
    if (failed || seconds >= SLOW_SECONDS) entries.set(test.pathInSuite, { seconds, failed });
    else if (!entries.delete(test.pathInSuite)) return;
    this.#changed.add(test.suite.root);
  }

  save(): void {
    for (const root of this.#changed) {
      const file = fileFor(root);
      const record = { version: VERSION, root, tests: [...this.#entries(root)] };
      try {
        Deno.mkdirSync(dirname(file), { recursive: true });
        replaceFile(file, fromText(JSON.stringify(record)));
      } catch {
        // A read-only or full cache only loses the order of the next run.
      }
    }
    this.#changed.clear();
  }

  #entries(root: string): Map<string, Entry> {
    if (!this.#suites.has(root)) this.#suites.set(root, load(root));
    return this.#suites.get(root)!;
  }
}

function load(root: string): Map<string, Entry> {
  try {
    const record = JSON.parse(Deno.readTextFileSync(fileFor(root)));
    return new Map(record.version === VERSION && record.root === root ? record.tests : []);
  } catch {
    return new Map();
  }
}

function fileFor(root: string): string {
  let hash = 0;
  for (const char of root) hash = Math.imul(hash, 31) + char.codePointAt(0)! >>> 0;
  const cache = Deno.env.get("XDG_CACHE_HOME") || `${Deno.env.get("HOME") ?? "/dev/null"}/.cache`;
  return `${cache}/lowlit/history/${hash.toString(16)}.json`;
}
