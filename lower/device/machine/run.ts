// Runs prepared functions. The threads of a wave go in lockstep: of the blocks that they wait at,
// the earliest runs next, for all that wait there. prepare/block_order.ts makes that the order in
// which threads must rejoin. The waves of a group take turns, from one barrier to the next.

import type { Instruction } from "../../ir/instructions.ts";
import { StepLimit, Trap } from "./trap.ts";

/** The threads of a wave that are active, by their place in the group. */
export interface Wave {
  /** The thread in lane 0, active or not. */
  readonly first: number;
  /** Ascending. Only the first `count` count. */
  readonly threads: number[];
  count: number;
}

/** One scalar operation, for all active threads. */
export type Step = (wave: Wave) => void;

/** A run of steps. The last one says where each thread goes next, unless there is a pause. */
export interface Block {
  readonly steps: readonly Step[];
  /** What each step belongs to. */
  readonly instructions: readonly Instruction[];
  /** What the threads do before they go on to the following block. */
  readonly pause?: Routine | "barrier";
  /** The place of that following block. */
  resume?: number;
}

/** A prepared function. None is recursive, so its values need no stack. */
export interface Routine {
  readonly blocks: Block[];
  /** The block that each thread waits at. */
  readonly next: Int32Array;
}

/** As a thread's next block: it has returned. */
export const RETURNED = 2 ** 30;

/** Choosing a block, and pausing after it, take about as long as this many steps. */
const STEPS_PER_BLOCK = 3;
const STEPS_PER_PAUSE = 30;

interface Arrival {
  readonly block: Block;
  readonly wave: Wave;
}

/** Counts the steps of a group's threads. */
export class Clock {
  steps = 0;

  constructor(readonly limit: number) {}
}

/** Runs a routine for all threads of a group. Throws {@link Trap}. */
export function runGroup(routine: Routine, waveSize: number, clock: Clock): void {
  const size = routine.next.length;
  const waves: Generator<Arrival, void>[] = [];
  for (let first = 0; first < size; first += waveSize) {
    const threads: number[] = [];
    for (let at = first; at < Math.min(first + waveSize, size); at++) threads.push(at);
    waves.push(call(routine, { first, threads, count: threads.length }, clock));
  }
  clock.steps = 0;
  for (;;) {
    const arrivals = waves.flatMap((wave) => wave.next().value ?? []);
    if (arrivals.length === 0) return;
    requireAll(arrivals, size);
  }
}

function* call(routine: Routine, caller: Wave, clock: Clock): Generator<Arrival, void> {
  const { next } = routine;
  const all = caller.threads.slice(0, caller.count);
  const wave: Wave = { first: caller.first, threads: all.slice(), count: 0 };
  for (const thread of all) next[thread] = 0;
  for (let block; (block = runToPause(routine, all, wave, clock));) {
    clock.steps += STEPS_PER_PAUSE;
    if (block.pause === "barrier") yield { block, wave };
    else yield* call(block.pause!, wave, clock);
    for (let index = 0; index < wave.count; index++) next[wave.threads[index]] = block.resume!;
  }
}

/** Returns the block that pauses, or nothing once all threads have returned. */
function runToPause(routine: Routine, all: number[], wave: Wave, clock: Clock): Block | undefined {
  for (;;) {
    const earliest = gather(routine.next, all, wave);
    if (earliest === RETURNED) return undefined;
    const block = routine.blocks[earliest];
    runBlock(block, wave, clock);
    if (block.pause) return block;
  }
}

/** Activates the threads that wait at the earliest block. */
function gather(next: Int32Array, all: number[], wave: Wave): number {
  let earliest = RETURNED;
  let count = 0;
  for (let index = 0; index < all.length; index++) {
    const waitsAt = next[all[index]];
    if (waitsAt > earliest) continue;
    if (waitsAt < earliest) count = 0;
    earliest = waitsAt;
    wave.threads[count++] = all[index];
  }
  wave.count = count;
  return earliest;
}

function runBlock({ steps, instructions }: Block, wave: Wave, clock: Clock): void {
  let index = 0;
  try {
    if ((clock.steps += steps.length * wave.count + STEPS_PER_BLOCK) > clock.limit) {
      throw new StepLimit(`is still running after ${clock.limit} steps`, wave.threads[0]);
    }
    for (; index < steps.length; index++) steps[index](wave);
  } catch (error) {
    if (error instanceof Trap) error.instruction = instructions[index];
    throw error;
  }
}

function requireAll(arrivals: readonly Arrival[], size: number): void {
  const [{ block, wave }] = arrivals;
  let count = 0;
  for (const arrival of arrivals) if (arrival.block === block) count += arrival.wave.count;
  if (count === size) return;
  const what = `waits at a barrier that only ${count} of the group's ${size} threads reach`;
  throw Object.assign(new Trap(what, wave.threads[0]), { instruction: block.instructions.at(-1) });
}
