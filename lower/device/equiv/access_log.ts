// Records how one run uses the memory that other threads can reach, and where its own threads race.
// Two accesses race if no barrier stands between them, one writes, and one is not atomic.

import type { Bytes } from "../../../support/bytes.ts";
import type { Memory, Verb } from "../machine/memory.ts";
import { Guarantee } from "../machine/monitor.ts";
import { Resource } from "../resources/resource.ts";
import type { Field } from "../prepare/scalars.ts";

/** The kinds of access, as bits. */
export const Kind = { read: 1, write: 2, atomicRead: 4, atomicWrite: 8 } as const;

export const WRITES = Kind.write | Kind.atomicWrite;
const PLAIN = Kind.read | Kind.write;

export interface Race {
  readonly threads: readonly [number, number];
  readonly writers: Set<number>;
  bothWrite: boolean;
}

/** What was done to one byte. */
export class ByteUse {
  /** Bits of {@link Kind}. */
  kinds = 0;
  /** A bit for each stretch between two of a thread's fences in which it was read, or written. */
  readonly stretches: Record<Verb, number> = { reads: 0, writes: 0 };
  /** By the number of barriers before them. */
  races: Map<number, Race> | undefined = undefined;
  #barriers = 0;
  /** The accesses since the last barrier. Two threads of each kind are enough to find any race. */
  #recent: { readonly thread: number; readonly kind: number }[] = [];

  findRaces(thread: number, kind: number, barriers: number): void {
    if (barriers !== this.#barriers) [this.#barriers, this.#recent] = [barriers, []];
    let alike = 0;
    for (const other of this.#recent) {
      if (other.kind === kind) alike += other.thread === thread ? 2 : 1;
      const kinds = kind | other.kind;
      if (other.thread === thread || !(kinds & WRITES) || !(kinds & PLAIN)) continue;
      const race = (this.races ??= new Map()).get(barriers) ??
        { threads: [other.thread, thread], writers: new Set<number>(), bothWrite: false };
      if (kind & WRITES) race.writers.add(thread);
      if (other.kind & WRITES) race.writers.add(other.thread);
      if (kind & WRITES && other.kind & WRITES) race.bothWrite = true;
      this.races.set(barriers, race);
    }
    if (alike < 2) this.#recent.push({ thread, kind });
  }
}

export interface SharedMemory {
  readonly name: Bytes;
  readonly size: number;
  /** Only a variable has them. A pass may give it another shape. */
  readonly fields?: readonly Field[];
  /** The bytes that can only be written together, such as those of a texel. */
  readonly unit: number;
  /** By the offset of a unit. */
  readonly uses: Map<number, ByteUse>;
}

/** What other accesses may have to keep their order with. */
export interface Synchronization {
  readonly what:
    | "a barrier or fence"
    | "an atomic read"
    | "an atomic write"
    | "a call that reads memory";
  readonly guarantees: number;
}

/** Guarantees that say nothing of other accesses. */
const UNORDERED = Guarantee.indivisible | Guarantee.monotonic | Guarantee.systemWide;

class ThreadLog {
  readonly synchronizations: Synchronization[] = [];
  fences = 0;
  /** The barriers that it has passed, of those that cover variables and of those for resources. */
  readonly barriers = { variables: 0, resources: 0 };
  #finished = 0;

  add(what: Synchronization["what"], guarantees: number): void {
    this.synchronizations.push({ what, guarantees });
    if (guarantees & ~UNORDERED) this.fences++;
    this.#finished |= guarantees;
    if (!(guarantees & Guarantee.groupSync)) return;
    if (this.#finished & Guarantee.groupShared) this.barriers.variables++;
    if (this.#finished & Guarantee.resourcesInGroup) this.barriers.resources++;
    this.#finished = 0;
  }
}

/** Given a memory's name and an offset, the races that are to make reads there undefined. */
export type KnownRaces = (name: Bytes, at: number) => ReadonlyMap<number, Race> | undefined;

export class AccessLog {
  readonly memories: Map<Bytes, SharedMemory> = new Map();
  readonly threads: readonly ThreadLog[];
  readonly #shared = new Map<Memory, SharedMemory>();

  constructor(threads: number, private readonly knownRaces?: KnownRaces) {
    this.threads = Array.from({ length: threads }, () => new ThreadLog());
  }

  watch(name: Bytes, memory: Memory, unit: number, fields?: readonly Field[]): void {
    const shared = { name, size: memory.size, fields, unit, uses: new Map() };
    this.memories.set(name, shared);
    this.#shared.set(memory, shared);
  }

  /** Returns whether it meets a known race. */
  access(
    memory: Memory,
    offset: number,
    size: number,
    thread: number,
    verb: Verb,
    atomicity: number,
  ): boolean {
    const { name, unit, uses } = this.#shared.get(memory)!;
    const log = this.threads[thread];
    const isWrite = verb === "writes";
    if (atomicity) log.add(isWrite ? "an atomic write" : "an atomic read", atomicity);
    const kind = atomicity
      ? isWrite ? Kind.atomicWrite : Kind.atomicRead
      : isWrite
      ? Kind.write
      : Kind.read;
    const barriers = log.barriers[memory instanceof Resource ? "resources" : "variables"];
    const canRace = this.threads.length > 1 && memory.stride === 0;
    const start = offset - thread * memory.stride;
    let races = false;
    for (let at = start - start % unit; at < start + size; at += unit) {
      let use = uses.get(at);
      if (!use) uses.set(at, use = new ByteUse());
      use.kinds |= kind;
      use.stretches[verb] |= 1 << log.fences;
      if (canRace) use.findRaces(thread, kind, barriers);
      const writers = this.knownRaces?.(name, at)?.get(barriers)?.writers;
      if (writers && writers.size > Number(writers.has(thread))) races = true;
    }
    return races;
  }
}
