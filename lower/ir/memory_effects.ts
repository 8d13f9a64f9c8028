/** What may be done to some memory, as bits. */
export const Access = { none: 0, read: 1, write: 2, readwrite: 3 } as const;

/** The kinds of memory that `memory(…)` can name. */
export const MEMORY_LOCATIONS = [
  "argmem",
  "inaccessiblemem",
  "errnomem",
  "target_mem0",
  "target_mem1",
] as const;
export type MemoryLocation = typeof MEMORY_LOCATIONS[number];

/** The argument of the attribute `memory`: how a function may access each kind of memory. */
export class MemoryEffects {
  static readonly NONE: MemoryEffects = new MemoryEffects(Access.none);
  static readonly READ: MemoryEffects = new MemoryEffects(Access.read);
  static readonly ANY: MemoryEffects = new MemoryEffects(Access.readwrite);

  readonly kind = "memory";
  /** The union of its accesses. */
  readonly access: number;

  /** @param otherwise The access to all memory that `exceptions` does not name. */
  constructor(
    readonly otherwise: number,
    private readonly exceptions: Readonly<Partial<Record<MemoryLocation, number>>> = {},
  ) {
    this.access = Object.values(exceptions).reduce((all, access) => all | access, otherwise);
  }

  at(location: MemoryLocation): number {
    return this.exceptions[location] ?? this.otherwise;
  }

  /** Whether it touches nothing but what its pointer arguments point to. */
  get onlyAccessesArguments(): boolean {
    return this.otherwise === Access.none &&
      MEMORY_LOCATIONS.every((location) => location === "argmem" || !this.at(location));
  }

  /** What both allow. */
  intersect(other: MemoryEffects): MemoryEffects {
    if (this === MemoryEffects.ANY) return other;
    if (other === MemoryEffects.ANY) return this;
    const exceptions = MEMORY_LOCATIONS.map((name) => [name, this.at(name) & other.at(name)]);
    return new MemoryEffects(this.otherwise & other.otherwise, Object.fromEntries(exceptions));
  }
}

const { none, write, readwrite } = Access;

/** What the function attributes that `memory` replaced stand for. DXIL still has some of them. */
export const OLD_MEMORY_KEYWORDS: ReadonlyMap<string, MemoryEffects> = new Map([
  ["readnone", MemoryEffects.NONE],
  ["readonly", MemoryEffects.READ],
  ["writeonly", new MemoryEffects(write)],
  ["argmemonly", new MemoryEffects(none, { argmem: readwrite })],
  ["inaccessiblememonly", new MemoryEffects(none, { inaccessiblemem: readwrite })],
  [
    "inaccessiblemem_or_argmemonly",
    new MemoryEffects(none, { argmem: readwrite, inaccessiblemem: readwrite }),
  ],
]);
