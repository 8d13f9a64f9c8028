// The recorded state of a suite. It is JSON with one sorted line a test and no totals, so that a
// diff shows only the tests that moved and two branches seldom conflict.

import { HASH_DIGITS } from "../content_hash.ts";
import { type Status, STATUSES } from "./results.ts";
import { openStored, type Stored } from "./stored.ts";

const FORMAT = "lowlit-baseline";
const VERSION = 1;
const RECORD = new RegExp(`^(${STATUSES.join("|")}) ([0-9a-f]{${HASH_DIGITS}})$`);

export interface Recorded {
  readonly status: Status;
  readonly hash: string;
}

export interface Baseline {
  readonly release: string;
  readonly tests: ReadonlyMap<string, Recorded>;
}

/** Throws a located `UsageError`. */
export function readBaseline(path: string): Baseline {
  const top = openStored(path, FORMAT, VERSION);
  const tests = [...top.member("tests").members()];
  return {
    release: top.member("release").string(),
    tests: new Map(tests.map(([name, record]) => [name, readRecord(record)])),
  };
}

function readRecord(record: Stored): Recorded {
  const [, status, hash] = RECORD.exec(record.string()) ??
    record.refuse(`expected a status (${STATUSES.join(", ")}) and ${HASH_DIGITS} hex digits`);
  return { status: status as Status, hash };
}

export function renderBaseline({ release, tests }: Baseline): string {
  const lines = [...tests.keys()].sort().map((name) => {
    const { status, hash } = tests.get(name)!;
    return `\n    ${JSON.stringify(name)}: "${status} ${hash}"`;
  });
  return `{
  "format": "${FORMAT}",
  "version": ${VERSION},
  "release": ${JSON.stringify(release)},
  "tests": {${lines.join(",")}
  }
}
`;
}
