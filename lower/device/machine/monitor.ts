// What a run does that other threads or devices could notice, although no value shows it.

import type { AccessMonitor } from "./memory.ts";
import type { Scalar } from "./registers.ts";

/** What a barrier, a fence or an atomic access guarantees. More bits guarantee more. */
export const Guarantee = {
  /** No other thread sees a part of the access. */
  indivisible: 1 << 0,
  monotonic: 1 << 1,
  /** The guarantees hold for the whole system, and not for a narrower `syncscope`. */
  systemWide: 1 << 2,
  acquire: 1 << 3,
  release: 1 << 4,
  sequential: 1 << 5,
  /** All threads of the group wait for each other. */
  groupSync: 1 << 6,
  /** These three finish earlier accesses: to variables, and to resources as a group or all see them. */
  groupShared: 1 << 7,
  resourcesInGroup: 1 << 8,
  resourcesInDevice: 1 << 9,
} as const;

export interface Monitor extends AccessMonitor {
  /** The guarantees of the accesses that are being made. 0 for plain ones. */
  atomicity: number;
  /** A barrier or a fence. */
  synchronize(thread: number, guarantees: number): void;
  /** @param scalars The address, and then what is written. */
  volatileAccess(what: string, scalars: readonly Scalar[], thread: number): void;
}
