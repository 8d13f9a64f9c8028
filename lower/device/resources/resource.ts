// Buffers, textures and samplers. As Direct3D says, reads out of bounds give zero and writes there
// are dropped.

import type { Bytes } from "../../../support/bytes.ts";
import type { ResourceClass, ResourceKind } from "../../dxil/resources/handle_type.ts";
import type { Type } from "../../ir/types.ts";
import { Memory, type Verb } from "../machine/memory.ts";
import { type Registers, State } from "../machine/registers.ts";

/** The texels of a typed buffer or a texture. A 64-bit channel is two 32-bit ones. */
export interface TexelFormat {
  readonly numbers: "float" | "signed" | "unsigned";
  readonly channelSize: 2 | 4;
  readonly channels: number;
}

/** What a shader, or whoever binds it, takes a resource for. */
export interface View {
  readonly kind: ResourceKind;
  /** The bytes of a structured buffer's element. */
  readonly stride?: number;
  readonly format?: TexelFormat;
  /** A buffer's element or a constant buffer's layout, where the IR still has it. */
  readonly contained?: Type;
  /** Whether other groups see its writes. Absent where the shader does not show that. */
  readonly isGloballyCoherent?: boolean;
}

export interface Shape {
  /** The width, the height and the depth. The last one of an array or a cube counts its layers. */
  readonly sizes: readonly number[];
  readonly mips: number;
  readonly samples: number;
}

/** A register, such as `u2` in space 0. */
export interface Register {
  readonly resourceClass: ResourceClass;
  readonly space: number;
  readonly register: number;
}

/** What a shader's handles lead to. `view` is absent where the shader does not say. */
export interface Bindings {
  at(register: Register, view: View | undefined): Resource | undefined;
  inHeap(index: number, isSampler: boolean, view: View | undefined): Resource | undefined;
}

const REGISTER_LETTERS: Readonly<Record<ResourceClass, string>> = {
  SRV: "t",
  UAV: "u",
  CBuffer: "b",
  Sampler: "s",
};

/** As HLSL writes it: `u2`, or `u2, space1`. */
export function registerName({ resourceClass, space, register }: Register): string {
  return `${REGISTER_LETTERS[resourceClass]}${register}${space === 0 ? "" : `, space${space}`}`;
}

export function heapSlotName(index: number, isSampler: boolean): string {
  return `slot ${index} of the ${isSampler ? "sampler" : "resource"} heap`;
}

export class Resource extends Memory {
  /** Absent if it has none. */
  counter: number | undefined = undefined;
  /** Set if the shader has another stride. That matters for every element but the first. */
  refuseStride: (() => never) | undefined = undefined;
  /** Told where each access ends, in bounds or not, and where an element out of bounds would. */
  onAccess: ((end: number, verb?: Verb) => void) | undefined = undefined;

  constructor(name: Bytes, readonly view: View, bytes: Uint8Array) {
    super(name, bytes.length, 1, bytes);
    this.isRobust = true;
    this.hasKnownAlignment = false;
  }

  override locate(offset: number, size: number, thread: number, verb: Verb): number {
    this.onAccess?.(offset < 0 ? -1 : offset + size, verb);
    return super.locate(offset, size, thread, verb);
  }

  /** The bytes that one index covers. */
  get elementSize(): number {
    return this.view.stride ?? 1;
  }

  get length(): number {
    return Math.floor(this.size / this.elementSize);
  }

  /** The offset that a pointer to an element has. */
  offsetOf(index: number): number {
    if (index > 0) this.refuseStride?.();
    return index * this.elementSize;
  }

  /** Whether memory backs the bytes at an offset. Only a sparse resource has any that it does not. */
  isMapped(offset: number): boolean {
    return offset < this.limit || offset >= this.size;
  }

  override reaches(from: number, to: number): boolean {
    const { stride } = this.view;
    return stride ? Math.floor(from / stride) === Math.floor(to / stride) : to >= 0;
  }
}

/** The offsets between two texels, as pointers count them: enough for four doubles. */
const TEXEL_SPAN = 32;

/**
 * A typed buffer or a texture. A shader may see texels in another width than they are stored in,
 * so its pointers name a texel and a place in the shader's own vector.
 */
export class TexelResource extends Resource {
  readonly format: TexelFormat;
  readonly shape: Shape;
  /**
   * Whether the shader points to channels of the width that is stored. An optimizer may then access
   * a part of one, or two at once, and no conversion is meant by that.
   */
  isPointedToAsStored = false;

  constructor(name: Bytes, view: View, bytes: Uint8Array, shape?: Shape) {
    super(name, view, bytes);
    this.format = view.format!;
    this.shape = shape ?? { sizes: [this.length], mips: 1, samples: 1 };
  }

  override get elementSize(): number {
    return this.format.channelSize * this.format.channels;
  }

  override offsetOf(index: number): number {
    return index * TEXEL_SPAN;
  }

  override isMapped(offset: number): boolean {
    return super.isMapped(Math.floor(offset / TEXEL_SPAN) * this.elementSize);
  }

  override reaches(from: number, to: number): boolean {
    const within = to - Math.floor(from / TEXEL_SPAN) * TEXEL_SPAN;
    return within >= 0 && within < this.elementSize;
  }

  /** Plain copies see texels as they are stored. */
  override locate(offset: number, size: number, thread: number, verb: Verb): number {
    const within = offset % TEXEL_SPAN;
    const at = (offset - within) / TEXEL_SPAN * this.elementSize + within;
    return super.locate(within + size <= this.elementSize ? at : -1, size, thread, verb);
  }

  override load(registers: Registers, cell: number, offset: number, size: number, thread: number) {
    const { numbers, channelSize, channels } = this.format;
    if (this.#isPlain(offset, size)) return super.load(registers, cell, offset, size, thread);
    const channel = this.#channelAt(offset, size);
    if (channel >= channels) {
      registers.set(cell, 0);
      if (channel !== 3 || offset >= this.offsetOf(this.limit / this.elementSize)) return;
      if (numbers === "float") registers.setFloat(cell, 8 * size, 1);
      else registers.set(cell, 1);
      return;
    }
    const stored = size === 8 ? 8 : channelSize;
    super.load(registers, cell, this.#channelOffset(offset, channel), stored, thread);
    if (stored !== size) this.#convert(registers, cell, stored, size);
  }

  override store(registers: Registers, cell: number, offset: number, size: number, thread: number) {
    if (this.#isPlain(offset, size)) return super.store(registers, cell, offset, size, thread);
    const channel = this.#channelAt(offset, size);
    if (channel >= this.format.channels) return;
    const stored = size === 8 ? 8 : this.format.channelSize;
    const bits = stored === size ? undefined : registers.longs[cell];
    if (bits !== undefined) this.#convert(registers, cell, size, stored);
    super.store(registers, cell, this.#channelOffset(offset, channel), stored, thread);
    if (bits !== undefined) registers.longs[cell] = bits;
  }

  /** A channel's value, with 0, 0, 0 and 1 for those that the format lacks. */
  channel(index: number, channel: number): number {
    const { numbers, channelSize, channels } = this.format;
    if (channel >= channels) return Number(channel === 3);
    const at = index * this.elementSize + channel * channelSize;
    if (at >= this.limit) return 0;
    const data = new DataView(this.bytes.buffer, this.bytes.byteOffset + at);
    const name = numbers === "float" ? "Float" : numbers === "signed" ? "Int" : "Uint";
    return data[`get${name}${channelSize === 2 ? 16 : 32}`](0, true);
  }

  #isPlain(offset: number, size: number): boolean {
    return this.isPointedToAsStored && offset % TEXEL_SPAN + size <= this.elementSize;
  }

  #channelAt(offset: number, size: number): number {
    const width = this.isPointedToAsStored ? this.format.channelSize : Math.min(size, 4);
    return offset % TEXEL_SPAN / width;
  }

  #channelOffset(offset: number, channel: number): number {
    return offset - offset % TEXEL_SPAN + channel * this.format.channelSize;
  }

  /** Between 2 and 4 bytes. An integer that does not fit is clamped. */
  #convert(registers: Registers, cell: number, from: number, to: number): void {
    const state = registers.states[cell];
    const [word, float] = [registers.words[2 * cell], registers.float(cell, 8 * from)];
    const spare = 32 - 8 * from;
    registers.set(cell, 0);
    if (this.format.numbers === "float") registers.setFloat(cell, 8 * to, float);
    else if (this.format.numbers === "unsigned") registers.set(cell, Math.min(word >>> 0, 0xFFFF));
    else {
      const clamped = Math.max(-0x8000, Math.min(word << spare >> spare, 0x7FFF));
      registers.set(cell, to === 2 ? clamped & 0xFFFF : clamped);
    }
    if (state !== State.defined) registers.states[cell] = state;
  }
}

/** How many sizes a kind of texture has, apart from its layers. */
export function dimensionsOf(kind: ResourceKind): number {
  return Number(/\d/.exec(kind)?.[0] ?? (kind.includes("Cube") ? 2 : 1));
}

/** The sizes of a mip. Layers do not shrink. */
export function mipSizes(kind: ResourceKind, { sizes }: Shape, level: number): number[] {
  const dimensions = dimensionsOf(kind);
  return sizes.map((size, axis) => axis < dimensions ? Math.max(size >> level, 1) : size);
}

/** The texels of the mips before a level. They follow one another, largest first. */
export function texelsBefore(kind: ResourceKind, shape: Shape, level: number): number {
  let count = 0;
  for (let mip = 0; mip < level; mip++) {
    count += mipSizes(kind, shape, mip).reduce((product, size) => product * size, shape.samples);
  }
  return count;
}

/** The number of a texel, or -1 if it is out of bounds. */
export function texelIndex(
  { view: { kind }, shape }: TexelResource,
  level: number,
  coordinates: readonly number[],
  sample = 0,
): number {
  if (level < 0 || level >= shape.mips || sample < 0 || sample >= shape.samples) return -1;
  const sizes = mipSizes(kind, shape, level);
  if (sizes.some((size, axis) => !(coordinates[axis] >= 0 && coordinates[axis] < size))) return -1;
  const index = sizes.reduceRight((outer, size, axis) => outer * size + coordinates[axis], 0);
  return texelsBefore(kind, shape, level) + index * shape.samples + sample;
}
