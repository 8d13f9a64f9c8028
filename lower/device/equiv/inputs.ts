// The inputs of one trial. Each is made when a program first asks for it, and kept for the other.

import type { Bytes } from "../../../support/bytes.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import { isLayoutType } from "../../dxil/resources/handle_type.ts";
import { product } from "../dispatch.ts";
import type { Triple } from "../library/host.ts";
import { Memory, Shadow } from "../machine/memory.ts";
import { floatType, integerType, type ScalarType, WORD } from "../machine/registers.ts";
import { writeBits } from "../prepare/globals.ts";
import { type Field, fieldsOf } from "../prepare/scalars.ts";
import { CUBE_FACES } from "../resources/cubes.ts";
import {
  dimensionsOf,
  Resource,
  type Shape,
  TexelResource,
  texelsBefore,
  type View,
} from "../resources/resource.ts";
import { Sampler } from "../resources/sampler.ts";
import { type Constants, EDGE_COUNT, Samples, type Style } from "./samples.ts";

/** Some memory, and the scalars in which to show it. */
export interface Contents {
  readonly memory: Memory;
  readonly fields: readonly Field[];
}

/** The bytes behind a pointer argument, and of a resource that has no elements. */
const PLAIN_SIZE = 1024;
const ELEMENTS = 16;
/** The bytes to which a buffer grows, at most, to hold what a function reaches for. */
const MAX_GROWN_SIZE = 1 << 16;

/** Their lengths have no common factor, so each meets each. */
const ARGUMENT_STYLES: readonly Style[] = ["small", "edges", "small", "medium", "any"];
const MEMORY_STYLES: readonly Style[] = [
  "medium",
  "small",
  "any",
  "edges",
  "medium",
  "bits",
  "any",
  "small",
];
const UNTYPED: readonly ScalarType[] = [
  WORD,
  floatType(32),
  WORD,
  floatType(64),
  floatType(32),
  WORD,
  floatType(16),
];

/** Scalars one after another. */
export function packedFields(types: readonly ScalarType[]): Field[] {
  let offset = 0;
  return types.map((type) => ({ type, offset: (offset += sizeOf(type)) - sizeOf(type) }));
}

export function sizeOf({ kind, bits }: ScalarType): number {
  return kind === "pointer" ? 4 : Math.ceil(bits / 8);
}

export function emptyContents(name: Bytes, fields: readonly Field[]): Contents {
  const last = fields.at(-1);
  return { memory: new Memory(name, last ? last.offset + sizeOf(last.type) : 0), fields };
}

/**
 * Copies a variable into another shape of it. One that has kept its size has kept its offsets, and
 * one that has lost its padding has kept the order of its scalars.
 */
export function copyVariable(from: Contents, to: Contents, base = 0): void {
  if (from.memory.size === to.memory.size) {
    return to.memory.copy(base, from.memory, 0, from.memory.size);
  }
  to.fields.slice(0, from.fields.length).forEach(({ type, offset }, index) => {
    const source = from.fields[index];
    to.memory.copy(
      base + offset,
      from.memory,
      source.offset,
      Math.min(sizeOf(type), sizeOf(source.type)),
    );
  });
}

export function repeated(type: ScalarType, size: number): Field[] {
  return packedFields(new Array(Math.floor(size / sizeOf(type))).fill(type));
}

export class Inputs {
  /** By name, as they are before a run. */
  readonly contents: Map<Bytes, Contents> = new Map();
  /** For each resource that was too small for an access, the bytes that would have done. */
  readonly overruns: Map<Bytes, number> = new Map();
  /** The resources that were written to in bounds, and those that were out of bounds. */
  readonly writes: Record<"kept" | "lost", Set<Bytes>> = { kept: new Set(), lost: new Set() };
  readonly #views = new Map<Bytes, View>();

  constructor(
    private readonly seed: number,
    readonly trial: number,
    private readonly constants: Constants,
    readonly options: {
      /** Whether some arguments are poison. */
      readonly hasPoison?: boolean;
      /** The bytes that some buffers must have at least. */
      readonly sizes?: ReadonlyMap<Bytes, number>;
    } = {},
  ) {}

  /** Where every counter starts. */
  get firstCount(): number {
    return 1 + this.trial % 8;
  }

  samples(name: Bytes, styles = ARGUMENT_STYLES): Samples {
    const { seed, trial, constants } = this;
    const style = trial < EDGE_COUNT ? trial : styles[trial % styles.length];
    return new Samples(`${seed} ${trial} ${name}`, style, constants);
  }

  /** Values for some arguments. */
  scalars(name: Bytes, types: readonly ScalarType[], mayBePoison = false): Contents {
    const [isNew, samples] = [!this.contents.has(name), this.samples(name)];
    const contents = this.#filled(name, () => packedFields(types), samples);
    if (!isNew || !mayBePoison || !this.options.hasPoison) return contents;
    for (const { type, offset } of contents.fields) {
      if (samples.below(3) === 0) contents.memory.mark(offset, sizeOf(type), Shadow.poison);
    }
    return contents;
  }

  /** Where in a dispatch to run. Code tends to single out the threads whose numbers it names. */
  place(groupSize: Triple): { group: Triple; thread: number } {
    const [[width], threads] = [groupSize, product(groupSize)];
    const samples = this.samples("thread");
    const named = (): number => Number(BigInt.asUintN(16, samples.next(WORD)));
    if (this.trial >= EDGE_COUNT && this.trial % 10 === 3) {
      const id = named() % 2 ** 12;
      return { group: [samples.below(2) ? id : Math.floor(id / width), 0, 0], thread: id % width };
    }
    const near = (): number => this.trial % 4 === 3 ? samples.below(2) : 0;
    const thread = samples.below(3) ? named() % threads : samples.below(threads);
    return { group: [near(), near(), near()], thread };
  }

  /** Values for what a pointer argument leads to, whose type is not known. */
  pointee(name: Bytes): Contents {
    return this.#filled(name, () => this.#untyped(PLAIN_SIZE), this.samples(name, MEMORY_STYLES));
  }

  variable(name: Bytes, fields: readonly Field[], size: number): Contents {
    return this.#filled(name, () => fields, this.samples(name, MEMORY_STYLES), size);
  }

  /** A fresh copy. The first view that is given decides what it is. */
  resource(name: Bytes, wanted: View | undefined, layout: DataLayout): Resource {
    const view = this.#views.get(name) ?? wanted ?? { kind: "RawBuffer" };
    this.#views.set(name, view);
    const samples = this.samples(name, MEMORY_STYLES);
    if (view.kind === "Sampler") return randomSampler(name, samples);
    const size = this.options.sizes?.get(name) ?? 0;
    const { memory } = this.#filled(
      name,
      () => this.#resourceFields(view, layout, size),
      samples,
      view.stride,
    );
    const bytes = memory.bytes.slice();
    const resource = view.format
      ? new TexelResource(name, view, bytes, shapeOf(view, size))
      : new Resource(name, view, bytes);
    resource.counter = this.firstCount;
    resource.onAccess = (end, verb) => this.#noteAccess(resource, end, verb === "writes");
    return resource;
  }

  #noteAccess({ name, size }: Resource, end: number, isWrite: boolean): void {
    if (isWrite) this.writes[end >= 0 && end <= size ? "kept" : "lost"].add(name);
    if (end <= size || end > MAX_GROWN_SIZE) return;
    this.overruns.set(name, Math.max(end, this.overruns.get(name) ?? 0));
  }

  #untyped(size: number): Field[] {
    return repeated(UNTYPED[this.trial % UNTYPED.length], size);
  }

  #resourceFields(view: View, layout: DataLayout, size: number): Field[] {
    const { kind, format, stride, contained } = view;
    if (format) {
      const { numbers, channelSize, channels } = format;
      const shape = shapeOf(view, size);
      const type = (numbers === "float" ? floatType : integerType)(8 * channelSize);
      return repeated(type, texelsBefore(kind, shape, shape.mips) * channels * channelSize);
    }
    if (!contained || isLayoutType(contained)) {
      return this.#untyped(
        stride
          ? stride * elementsFor(size, stride)
          : PLAIN_SIZE * Math.ceil(size / PLAIN_SIZE || 1),
      );
    }
    const element = fieldsOf(contained, layout).filter(({ offset }) => offset % 1 === 0);
    return Array.from(
      { length: stride ? elementsFor(size, stride) : 1 },
      (_, index) =>
        element.map(({ type, offset }) => ({ type, offset: offset + index * (stride ?? 0) })),
    ).flat();
  }

  /** @param unit The size is rounded up to it. */
  #filled(name: Bytes, layOut: () => readonly Field[], samples: Samples, unit = 1): Contents {
    if (this.contents.has(name)) return this.contents.get(name)!;
    const fields = layOut();
    const last = fields.at(-1);
    const memory = new Memory(
      name,
      last ? Math.ceil((last.offset + sizeOf(last.type)) / unit) * unit : 0,
    );
    for (const { type, offset } of fields) {
      if (type.kind !== "pointer") writeBits(memory, offset, sizeOf(type), samples.next(type));
    }
    this.contents.set(name, { memory, fields });
    return { memory, fields };
  }
}

function elementsFor(size: number, stride: number): number {
  return Math.max(ELEMENTS, Math.ceil(size / stride));
}

function shapeOf({ kind, format }: View, size: number): Shape {
  if (kind === "TypedBuffer") {
    const length = elementsFor(size, format!.channels * format!.channelSize);
    return { sizes: [length], mips: 1, samples: 1 };
  }
  if (kind.includes("Cube")) {
    return { sizes: [4, 4, CUBE_FACES * (kind.includes("Array") ? 2 : 1)], mips: 2, samples: 1 };
  }
  const sizes = [5, 4, 3].slice(0, dimensionsOf(kind)).concat(kind.includes("Array") ? [2] : []);
  return kind.includes("MS") ? { sizes, mips: 1, samples: 4 } : { sizes, mips: 2, samples: 1 };
}

function randomSampler(name: Bytes, samples: Samples): Sampler {
  return new Sampler(name, {
    filter: samples.below(32) & 0x15,
    address: [0, 1, 2].map(() => 1 + samples.below(5)),
    bias: 0,
    comparison: 2 + samples.below(6),
    border: samples.below(3),
    minLevel: 0,
    maxLevel: Infinity,
  });
}
