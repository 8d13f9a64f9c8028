// The constant operands that tell one op which of its jobs to do.

/** Bits of Barrier's operand. */
export const BarrierMode = { syncGroup: 1, uavGlobal: 2, uavGroup: 4, groupShared: 8 } as const;

/** What AtomicBinOp does, by the keyword that `atomicrmw` has for it. */
export const AtomicKind = {
  add: 0,
  and: 1,
  or: 2,
  xor: 3,
  min: 4,
  max: 5,
  umin: 6,
  umax: 7,
  xchg: 8,
} as const;

/** How WaveActiveOp and WavePrefixOp combine lanes. */
export const WaveKind = { sum: 0, product: 1, min: 2, max: 3 } as const;

/** How WaveActiveOp and WavePrefixOp read integers. */
export const Signedness = { signed: 0, unsigned: 1 } as const;

/** How WaveActiveBit combines lanes. */
export const WaveBitKind = { and: 0, or: 1, xor: 2 } as const;

/** Which neighbour QuadOp reads. */
export const QuadKind = { acrossX: 0, acrossY: 1, acrossDiagonal: 2 } as const;
