// What a program sees of the world around it.

import type { Call } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import type { Scalar } from "../machine/registers.ts";
import { boundRanges, numberedRanges, type Range } from "../resources/declarations.ts";
import type { Bindings } from "../resources/resource.ts";

export type Triple = readonly [x: number, y: number, z: number];

/** Stands in for the functions that a module only declares. It must set the result's cells. */
export type Externals = (
  call: Call,
  args: readonly Scalar[][],
  result: readonly Scalar[],
  thread: number,
) => void;

export interface HostOptions {
  readonly groupSize: Triple;
  readonly waveSize: number;
  /** For `createHandle` in a module that has no `!dx.resources` yet. */
  readonly ranges?: readonly Range[];
  /** Without it, a call of such a function is not implemented. */
  readonly externals?: Externals;
}

export class Host {
  /** These three are set for each run of a group. */
  bindings: Bindings | undefined = undefined;
  group: Triple = [0, 0, 0];
  /** The place in its group of the first thread that runs, which is 0 if all do. */
  firstThread = 0;
  /** Whether the threads of a 2 by 2 square must have neighbouring lanes. */
  needsQuads = false;
  #bound: Map<Call, Range> | undefined;
  #numbered: readonly Range[] | undefined;

  constructor(readonly module: Module, readonly options: HostOptions) {}

  get boundRanges(): ReadonlyMap<Call, Range> {
    return this.#bound ??= boundRanges(this.module);
  }

  get numberedRanges(): readonly Range[] {
    this.#numbered ??= numberedRanges(this.module);
    return this.#numbered.length > 0 ? this.#numbered : this.options.ranges ?? [];
  }

  /** A thread's `SV_GroupIndex`. */
  indexInGroup(thread: number): number {
    const [width, height] = this.options.groupSize;
    const place = this.firstThread + thread;
    if (!this.needsQuads || width % 2 === 1 || height % 2 === 1) return place;
    const within = place % (2 * width);
    return place - within + (within >> 1 & 1) * width + (within >> 2) * 2 + (within & 1);
  }

  /** A component of a thread's `SV_GroupThreadID`. */
  idInGroup(thread: number, axis: number): number {
    const [width, height] = this.options.groupSize;
    const index = this.indexInGroup(thread);
    if (axis === 0) return index % width;
    return axis === 1 ? Math.floor(index / width) % height : Math.floor(index / width / height);
  }
}
