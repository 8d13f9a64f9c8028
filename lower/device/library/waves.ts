// Operations between the threads of a wave or a quad. Only active threads take part, and what is
// read from any other is undefined.

import { arithmetic, compareFloats } from "../arithmetic/floats.ts";
import { compare, resize } from "../arithmetic/integers.ts";
import { BOOLEAN, type Scalar, State, WORD } from "../machine/registers.ts";
import type { Wave } from "../machine/run.ts";
import {
  type Builtin,
  type Builtins,
  lanewise,
  mode,
  prefixed,
  scalars,
  type Site,
} from "./builtin.ts";
import { COMBINE, type Combine } from "./vectors.ts";

function isActive({ threads, count }: Wave, thread: number): boolean {
  const index = threads.indexOf(thread);
  return index >= 0 && index < count;
}

/** A value as another thread has it. */
function read(
  { emitter }: Site,
  value: Scalar,
  from: (thread: number, wave: Wave) => number,
): Scalar {
  const { registers } = emitter;
  return emitter.define(value, (cell, thread, wave) => {
    const source = from(thread, wave);
    if (isActive(wave, source)) return registers.copy(cell, value.cell + source);
    registers.set(cell, 0);
    registers.setUnknown(cell);
  });
}

function readFirst(site: Site, value: Scalar): Scalar {
  return read(site, value, (_, { threads }) => threads[0]);
}

/** @param start The thread that the index counts from. */
function readAt(start: (thread: number, wave: Wave) => number): Builtin {
  return lanewise((site, value, index) => {
    const { registers } = site.emitter;
    return read(site, value, (thread, wave) => {
      const cell = index.cell + thread;
      if (registers.states[cell] !== State.defined) return -1;
      return start(thread, wave) + (registers.words[2 * cell] >>> 0);
    });
  });
}

/** From the thread of the quad whose place has the bits `keep` of this one's, with `flip` flipped. */
function readQuad(site: Site, value: Scalar, flip: number, keep = 3): Scalar {
  site.host.needsQuads = true;
  return read(site, value, (thread) => (thread & (~3 | keep)) ^ flip);
}

/** @param axis 1 for x, and 2 for y. */
export function derivative(site: Site, value: Scalar, axis: 1 | 2, isFine = false): Scalar {
  const keep = isFine ? 3 - axis : 0;
  const [to, from] = [readQuad(site, value, axis, keep), readQuad(site, value, 0, keep)];
  return arithmetic(site.emitter, "fsub", to, from, 0);
}

/**
 * Folds a value over the active threads in order. Gives what came before each, and that with its own.
 *
 * @param masks Four words in which each thread names the lanes that it counts.
 */
function scan(
  site: Site,
  value: Scalar,
  combine: Combine,
  start: Scalar,
  masks: readonly Scalar[] = [],
): { before: Scalar; total: Scalar } {
  const { emitter } = site;
  const { registers } = emitter;
  const counts = (thread: number, lane: number): boolean =>
    masks.length === 0 || (registers.words[2 * (masks[lane >> 5].cell + thread)] >> lane & 1) === 1;
  const previous = emitter.define(WORD, (cell, thread, { threads, first }) => {
    let index = threads.indexOf(thread) - 1;
    while (index >= 0 && !counts(thread, threads[index] - first)) index--;
    registers.set(cell, index < 0 ? -1 : threads[index]);
  });
  return emitter.serially(() => {
    const before = emitter.define(value, (cell, thread) => {
      const source = registers.words[2 * (previous.cell + thread)];
      registers.copy(cell, source < 0 ? start.cell + thread : total.cell + source);
    });
    const total: Scalar = combine(site, before, value);
    return { before, total };
  });
}

/** The value that changes nothing. A minimum or maximum has the value itself for one. */
function identity({ emitter }: Site, combine: Combine, value: Scalar, zero: number): Scalar {
  if (combine === COMBINE.mul) return emitter.number(value, 1);
  if (combine === COMBINE.and) return emitter.number(value, -1);
  const startsAtZero = [COMBINE.add, COMBINE.or, COMBINE.xor].includes(combine);
  return startsAtZero ? emitter.number(value, zero) : value;
}

function reduce(site: Site, value: Scalar, combine: Combine): Scalar {
  const { total } = scan(site, value, combine, identity(site, combine, value, -0));
  return read(site, total, (_, { threads, count }) => threads[count - 1]);
}

function prefix(site: Site, value: Scalar, combine: Combine, masks?: Scalar[]): Scalar {
  return scan(site, value, combine, identity(site, combine, value, 0), masks).before;
}

/** For each thread, four words with a bit for each active lane that passes a test. */
function laneMasks(
  { emitter }: Site,
  value: Scalar,
  test: (own: number, other: number) => boolean,
): Scalar[] {
  const { registers } = emitter;
  return [0, 1, 2, 3].map((word) =>
    emitter.define(WORD, (cell, thread, { threads, count, first }) => {
      let [mask, states] = [0, 0];
      for (let index = 0; index < count; index++) {
        const [lane, other] = [threads[index] - first, value.cell + threads[index]];
        if (lane >> 5 !== word) continue;
        states |= registers.states[other];
        if (test(value.cell + thread, other)) mask |= 1 << lane;
      }
      registers.set(cell, mask);
      if (states !== State.defined) registers.setUnknown(cell);
    })
  );
}

const reduction = (combine: Combine) => lanewise((site, value) => reduce(site, value, combine));
const prefixes = (combine: Combine) => lanewise((site, value) => prefix(site, value, combine));
const across = (flip: number) => lanewise((site, value) => readQuad(site, value, flip));
const slope = (axis: 1 | 2, isFine: boolean) =>
  lanewise((site, value) => derivative(site, value, axis, isFine));

function ofThread(
  type: typeof WORD,
  value: (site: Site, thread: number, wave: Wave) => number,
): Builtin {
  return (site) => [
    site.emitter.define(
      type,
      (cell, thread, wave) => site.emitter.registers.set(cell, value(site, thread, wave)),
    ),
  ];
}

const isFirstLane = ofThread(BOOLEAN, (_, thread, { threads }) => Number(thread === threads[0]));
const laneIndex = ofThread(WORD, (_, thread, { first }) => thread - first);
const laneCount = ofThread(WORD, ({ host }) => host.options.waveSize);
const readLane = readAt((_, { first }) => first);
const allEqual = lanewise((site, value) => {
  const first = readFirst(site, value);
  const isEqual = value.kind === "float"
    ? compareFloats(site.emitter, "oeq", value, first)
    : compare(site.emitter, "eq", value, first);
  return reduce(site, isEqual, COMBINE.and);
});
const ballot = scalars((site, condition) =>
  laneMasks(site, condition, (_, other) => site.emitter.registers.words[2 * other] === 1)
);
const bitCount = scalars((site, bit) => reduce(site, resize(site.emitter, bit, 32), COMBINE.add));
const prefixBitCount = scalars((site, bit, ...masks) =>
  prefix(site, resize(site.emitter, bit, 32), COMBINE.add, masks)
);

/** The modes of `WaveActiveOp`, for signed and for unsigned values. */
const WAVE_OPS = [
  [COMBINE.add, COMBINE.mul, COMBINE.smin, COMBINE.smax],
  [COMBINE.add, COMBINE.mul, COMBINE.umin, COMBINE.umax],
];
const MULTI_PREFIX_OPS = [COMBINE.add, COMBINE.and, COMBINE.or, COMBINE.xor, COMBINE.mul];

export const WAVE_BUILTINS: Builtins = {
  ...prefixed("llvm.dx.", {
    "wave.is.first.lane": isFirstLane,
    "wave.getlaneindex": laneIndex,
    "wave.get.lane.count": laneCount,
    "wave.any": reduction(COMBINE.or),
    "wave.all": reduction(COMBINE.and),
    "wave.all.equal": allEqual,
    "wave.ballot": ballot,
    "wave.readlane": readLane,
    "wave.active.countbits": bitCount,
    "wave.prefix.bit.count": prefixBitCount,
    "wave.prefix.sum": prefixes(COMBINE.add),
    "wave.prefix.usum": prefixes(COMBINE.add),
    "wave.prefix.product": prefixes(COMBINE.mul),
    "wave.prefix.uproduct": prefixes(COMBINE.mul),
    "wave.product": reduction(COMBINE.mul),
    "wave.uproduct": reduction(COMBINE.mul),
    "wave.reduce.sum": reduction(COMBINE.add),
    "wave.reduce.usum": reduction(COMBINE.add),
    "wave.reduce.max": reduction(COMBINE.smax),
    "wave.reduce.umax": reduction(COMBINE.umax),
    "wave.reduce.min": reduction(COMBINE.smin),
    "wave.reduce.umin": reduction(COMBINE.umin),
    "wave.reduce.and": reduction(COMBINE.and),
    "wave.reduce.or": reduction(COMBINE.or),
    "wave.reduce.xor": reduction(COMBINE.xor),
    "quad.read.across.x": across(1),
    "quad.read.across.y": across(2),
    "quad.read.across.diagonal": across(3),
    "ddx.coarse": slope(1, false),
    "ddy.coarse": slope(2, false),
    "ddx.fine": slope(1, true),
    "ddy.fine": slope(2, true),
  }),

  WaveIsFirstLane: isFirstLane,
  WaveGetLaneIndex: laneIndex,
  WaveGetLaneCount: laneCount,
  WaveAnyTrue: reduction(COMBINE.or),
  WaveAllTrue: reduction(COMBINE.and),
  WaveActiveAllEqual: allEqual,
  WaveActiveBallot: ballot,
  WaveReadLaneAt: readLane,
  WaveReadLaneFirst: lanewise(readFirst),
  WaveActiveOp: (site) => reduction(mode(site, 1, mode(site, 2, WAVE_OPS)))(site),
  WaveActiveBit: (site) => reduction(mode(site, 1, [COMBINE.and, COMBINE.or, COMBINE.xor]))(site),
  WavePrefixOp: (site) => prefixes(mode(site, 1, [COMBINE.add, COMBINE.mul]))(site),
  WaveAllBitCount: bitCount,
  WavePrefixBitCount: prefixBitCount,
  WaveMultiPrefixBitCount: prefixBitCount,
  WaveMultiPrefixOp: lanewise((site, value, ...masks) =>
    prefix(site, value, mode(site, 5, MULTI_PREFIX_OPS), masks)
  ),
  WaveMatch: scalars((site, value) => {
    const { registers } = site.emitter;
    return laneMasks(
      site,
      value,
      (own, other) =>
        registers.words[2 * own] === registers.words[2 * other] &&
        registers.words[2 * own + 1] === registers.words[2 * other + 1],
    );
  }),
  QuadReadLaneAt: (site) => {
    site.host.needsQuads = true;
    return readAt((thread) => thread & ~3)(site);
  },
  QuadOp: (site) => across(mode(site, 1, [1, 2, 3]))(site),
  QuadVote: scalars((site, condition) => {
    const combine = mode(site, 1, [COMBINE.or, COMBINE.and]);
    const row = combine(site, condition, readQuad(site, condition, 1));
    return combine(site, row, readQuad(site, row, 2));
  }),
  DerivCoarseX: slope(1, false),
  DerivCoarseY: slope(2, false),
  DerivFineX: slope(1, true),
  DerivFineY: slope(2, true),
};
