// Whether a function still gets along with other threads. The device runs threads in one fixed
// order, in which a lost barrier or atomic seldom changes a value, so the accesses are compared.

import type { Bytes } from "../../../support/bytes.ts";
import {
  type AccessLog,
  ByteUse,
  Kind,
  type KnownRaces,
  type Race,
  type SharedMemory,
  type Synchronization,
  WRITES,
} from "./access_log.ts";
import type { Difference } from "./difference.ts";
import { sizeOf } from "./inputs.ts";

const UNUSED = new ByteUse();

/** A byte that the new version uses. `old` is absent for a variable that the original lacks. */
interface Pair {
  readonly name: Bytes;
  readonly at: number;
  readonly now: ByteUse;
  readonly old: ByteUse | undefined;
}

/** Where a byte was, in a variable that may have lost its padding since. */
function formerOffset(at: number, now: SharedMemory, old: SharedMemory): number {
  if (now.size === old.size || !now.fields || !old.fields) return at;
  const index = now.fields.findLastIndex(({ offset }) => offset <= at);
  const [field, within] = [old.fields[index], at - now.fields[index].offset];
  return field && within < sizeOf(field.type) ? field.offset + within : -1;
}

function placeOf({ name, at }: Pair): Bytes {
  return `the accesses to byte ${at} of ${name}`;
}

export class SharingComparison {
  readonly #pairs: Pair[] = [];
  readonly #newRaces: Pair[];

  constructor(private readonly before: AccessLog, private readonly after: AccessLog) {
    for (const [name, memory] of after.memories) {
      const former = before.memories.get(name);
      const absent = memory.fields ? undefined : UNUSED;
      for (const [at, now] of memory.uses) {
        const old = former ? former.uses.get(formerOffset(at, memory, former)) ?? UNUSED : absent;
        this.#pairs.push({ name, at, now, old });
      }
    }
    const hadRace = () =>
      before.memories.values().some(({ uses }) => uses.values().some(({ races }) => races));
    this.#newRaces = this.#pairs.filter(({ now, old }) =>
      now.races && !(old ? old.races : hadRace())
    );
  }

  /**
   * @param changesWith Runs the new version again with undefined values for the reads that race. A
   *   pass may bring in such a read, as long as nothing comes of it.
   */
  difference(changesWith: (races: KnownRaces) => boolean): Difference | undefined {
    for (const pair of this.#pairs) {
      const change = pair.old && changeOfKind(pair.old.kinds, pair.now.kinds);
      if (change) return { what: placeOf(pair), before: change[0], after: change[1] };
    }
    const races = this.#newRaces.flatMap((pair) =>
      [...pair.now.races!.values()].map((race) => ({ pair, race }))
    );
    if (races.length === 0) return undefined;
    const known = new Map(this.#newRaces.map(({ name, at, now }) => [`${at} ${name}`, now.races]));
    const harmful = races.find(({ race }) => race.bothWrite) ??
      (changesWith((name, at) => known.get(`${at} ${name}`)) ? races[0] : undefined);
    return harmful &&
      { what: placeOf(harmful.pair), before: "no race", after: raceText(harmful.race) };
  }

  /** A change that harms only if other code relies on what was there, which no run can show. */
  doubt(): Bytes | undefined {
    for (const [thread, { synchronizations }] of this.before.threads.entries()) {
      const lost = firstLost(synchronizations, this.after.threads[thread].synchronizations);
      if (lost) return `the new version has dropped or weakened ${lost.what}`;
    }
    const moved = this.#pairs.find(({ old, now }) =>
      old &&
      (["reads", "writes"] as const).some((verb) =>
        now.stretches[verb] && old.stretches[verb] & ~now.stretches[verb]
      )
    );
    return moved && `an access to ${moved.name} has moved across a barrier, a fence or a call`;
  }
}

/** Even a write of the value that is there already can undo another thread's. */
function changeOfKind(old: number, now: number): [before: Bytes, after: Bytes] | undefined {
  if (now & WRITES && !(old & WRITES)) {
    return ["no write", "a write, which may undo another thread's"];
  }
  if (now & ~old & Kind.write) return ["an atomic write", "a plain write"];
  const isAtomicLost = old & ~now & Kind.atomicRead && now & ~old & Kind.read;
  return isAtomicLost ? ["an atomic read", "a plain read"] : undefined;
}

function raceText({ threads: [first, second], bothWrite }: Race): Bytes {
  const what = bothWrite ? "both write" : "read and write";
  return `threads ${first} and ${second} ${what} it with no barrier between`;
}

/** The first of `before` for which `after`, in order, has none that guarantees as much. */
function firstLost(
  before: readonly Synchronization[],
  after: readonly Synchronization[],
): Synchronization | undefined {
  let kept = 0;
  for (const { what, guarantees } of after) {
    if (before[kept]?.what === what && !(before[kept].guarantees & ~guarantees)) kept++;
  }
  return before[kept];
}
