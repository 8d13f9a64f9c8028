// Reading and writing resources. Every access first makes a pointer to an element, so all kinds
// share the loads, stores and atomics of ordinary memory.

import type { AtomicOperation } from "../../ir/opcodes.ts";
import type { StructType } from "../../ir/types.ts";
import { atomic, compareExchange } from "../arithmetic/atomics.ts";
import { floatFunction } from "../arithmetic/floats.ts";
import { binary, compare, resize } from "../arithmetic/integers.ts";
import { BOOLEAN, POINTER, type Scalar, State, WORD } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import { load, loadScalar, store, storeScalar } from "../prepare/access.ts";
import { ROW_SIZE } from "../resources/constant_buffers.ts";
import { handleView } from "../resources/declarations.ts";
import { Resource, texelIndex, TexelResource } from "../resources/resource.ts";
import {
  type Builtin,
  type Builtins,
  immediate,
  mode,
  prefixed,
  scalars,
  type Site,
} from "./builtin.ts";
import { resourceAt } from "./handles.ts";

/** Where an element is, beside its coordinates. What does not apply to a resource is ignored. */
export interface ElementOptions {
  /** A mip, or a sample of a multisampled texture. */
  readonly level?: Scalar;
  /** Added to a texture's coordinates. */
  readonly offsets?: readonly Scalar[];
  /** Whether a byte-address buffer adds its second coordinate, as LLVM's intrinsics do. */
  readonly addsOffset?: boolean;
}

/** A buffer's coordinates are an index and, in a structured one, a byte offset. */
export function elementPointer(
  { emitter }: Site,
  handle: Scalar,
  coordinates: readonly Scalar[],
  { level, offsets = [], addsOffset }: ElementOptions = {},
): Scalar {
  const { registers } = emitter;
  const [index, within] = coordinates;
  const isDefined = (scalar: Scalar | undefined, thread: number): scalar is Scalar =>
    scalar !== undefined && registers.states[scalar.cell + thread] === State.defined;
  /** Zero for one that is left out. */
  const word = (scalar: Scalar | undefined, thread: number): number =>
    isDefined(scalar, thread) ? registers.words[2 * (scalar.cell + thread)] : 0;
  const texel = (texture: TexelResource, thread: number): number | undefined => {
    const used = texture.shape.sizes.map((_, axis) => coordinates[axis]);
    if (!used.every((coordinate) => isDefined(coordinate, thread))) return undefined;
    const place = used.map((at, axis) => word(at, thread) + word(offsets[axis], thread));
    // A pointer has its sample's number after the coordinates.
    return texture.view.kind.includes("MS")
      ? texelIndex(texture, 0, place, word(level ?? coordinates[used.length], thread))
      : texelIndex(texture, word(level, thread), place);
  };
  return emitter.define(POINTER, (cell, thread) => {
    const resource = resourceAt(emitter, handle, thread);
    const { kind } = resource.view;
    const element = resource instanceof TexelResource && kind !== "TypedBuffer"
      ? texel(resource, thread)
      : isDefined(index, thread)
      ? word(index, thread) >>> 0
      : undefined;
    // A lowering may add to a byte offset, and whether such a sum wraps is nowhere said.
    const mayWrap = emitter.isSource && kind === "RawBuffer" && element! >= 2 ** 31;
    if (element === undefined || mayWrap) return void (registers.states[cell] = State.poison);
    const hasOffset = kind === "StructuredBuffer" || (kind === "RawBuffer" && addsOffset);
    if (element >= resource.length) resource.onAccess?.((element + 1) * resource.elementSize);
    // An index out of bounds leads to an element after the last, whose parts all read as zero.
    const start = resource.offsetOf(
      element >= 0 && element < resource.length ? element : resource.length + 1,
    );
    const offset = Math.min(start + (hasOffset ? word(within, thread) >>> 0 : 0), 2 ** 31 - 1);
    registers.set(cell, offset, registers.words[2 * (handle.cell + thread) + 1]);
  });
}

function isMapped({ emitter }: Site, pointer: Scalar): Scalar {
  return emitter.compute(BOOLEAN, [pointer], ({ words }, d, a) => {
    const object = emitter.objects.at(words[2 * a + 1]);
    words[2 * d] = Number(!(object instanceof Resource) || object.isMapped(words[2 * a]));
  });
}

/** DXIL's `ResRet`: four values, of which those in the mask are read, and a status. */
export function loadResult(site: Site, pointer: Scalar, mask = 0xF): Scalar[] {
  const { emitter, types: [type] } = site;
  const values = [0, 1, 2, 3].map((lane) =>
    mask >> lane & 1
      ? loadScalar(emitter, { pointer, offset: lane * type.bits / 8 }, type)
      : emitter.bits(type, 0n, State.unknown)
  );
  return [...values, resize(emitter, isMapped(site, pointer), 32)];
}

/** Stores the four values that stand before the mask, which is argument `maskIndex`. */
export function storeLanes(site: Site, pointer: Scalar, maskIndex: number): void {
  const mask = immediate(site, maskIndex);
  site.args.slice(maskIndex - 4, maskIndex).forEach(([value], lane) => {
    if (mask >> lane & 1) {
      storeScalar(site.emitter, { pointer, offset: lane * value.bits / 8 }, value);
    }
  });
}

/** The arguments after the handle, up to `end`, are the coordinates. */
function llvmPointer(site: Site, end?: number): Scalar {
  return elementPointer(site, site.args[0][0], site.args.slice(1, end).flat(), {
    addsOffset: true,
  });
}

const getPointer: Builtin = (site) => {
  const { emitter, operands, args: [[handle]], host } = site;
  const { format } = handleView(operands[0], host.module).view;
  if (format) {
    emitter.eachThread((thread) => {
      const resource = resourceAt(emitter, handle, thread);
      if (!(resource instanceof TexelResource)) return;
      resource.isPointedToAsStored = resource.format.channelSize === format.channelSize;
    });
  }
  return [llvmPointer(site)];
};

const llvmLoad: Builtin = (site) => {
  const pointer = llvmPointer(site);
  const [type] = (site.call.type as StructType).fields;
  return [...load(site.emitter, pointer, type, site.host.module.layout), isMapped(site, pointer)];
};

const llvmStore: Builtin = (site) => {
  const { emitter, operands, args, host } = site;
  store(emitter, llvmPointer(site, -1), operands.at(-1)!.type, args.at(-1)!, host.module.layout);
  return [];
};

const loadRow: Builtin = scalars((site, handle, row) => {
  const { emitter, types } = site;
  const pointer = elementPointer(site, handle, [binary(emitter, "mul", row, ROW_SIZE)]);
  const bits = 8 * ROW_SIZE / types.length;
  return types.map((type, lane) => {
    // Without native 16-bit types, a row holds four values of 32 bits.
    const stored = loadScalar(emitter, { pointer, offset: lane * bits / 8 }, { ...type, bits });
    if (bits === type.bits || type.kind !== "float") return resize(emitter, stored, type.bits);
    return floatFunction(emitter, [stored], 0, (x) => x, type);
  });
});

/** An increment gives the old count, and a decrement the new one. */
const updateCounter: Builtin = scalars(({ emitter, types }, handle, step) => {
  const { registers } = emitter;
  const count = emitter.define(WORD, (cell, thread) => {
    const resource = resourceAt(emitter, handle, thread);
    const { counter, name } = resource;
    if (counter === undefined) {
      throw new Trap(`uses the counter of ${name}, which has none`, thread);
    }
    const change = registers.words[2 * (step.cell + thread)] << 24 >> 24;
    resource.counter = counter + change >>> 0;
    registers.set(cell, change < 0 ? resource.counter : counter);
  });
  return types.map(() => count);
});

const ATOMIC_OPS: readonly AtomicOperation[] = [
  "add",
  "and",
  "or",
  "xor",
  "min",
  "max",
  "umin",
  "umax",
  "xchg",
];

const interlocked = (operation: AtomicOperation): Builtin =>
  scalars(({ emitter }, pointer, value) => atomic(emitter, operation, pointer, value));

const llvmAtomic = scalars((site, handle, _, index, offset, value) =>
  atomic(
    site.emitter,
    mode(site, 1, ATOMIC_OPS),
    elementPointer(site, handle, [index, offset]),
    value,
  )
);

const dxilStore = scalars((site, handle, index, offset) =>
  storeLanes(site, elementPointer(site, handle, [index, offset]), 7)
);

export const BUFFER_BUILTINS: Builtins = {
  ...prefixed("llvm.dx.resource.", {
    "getpointer": getPointer,
    "load.typedbuffer": llvmLoad,
    "load.rawbuffer": llvmLoad,
    "store.typedbuffer": llvmStore,
    "store.rawbuffer": llvmStore,
    "store.texture": llvmStore,
    "load.cbufferrow.2": loadRow,
    "load.cbufferrow.4": loadRow,
    "load.cbufferrow.8": loadRow,
    "updatecounter": updateCounter,
    "atomic.binop": llvmAtomic,
    "atomicbinop": llvmAtomic,
  }),
  "llvm.dx.updateCounter": updateCounter,
  ...Object.fromEntries(ATOMIC_OPS.map((operation) => [
    `llvm.dx.interlocked.${operation === "xchg" ? "exchange" : operation}`,
    interlocked(operation),
  ])),

  CBufferLoad: scalars((site, handle, offset) =>
    loadScalar(
      site.emitter,
      { pointer: elementPointer(site, handle, [offset]), offset: 0 },
      site.types[0],
    )
  ),
  CBufferLoadLegacy: loadRow,
  BufferLoad: scalars((site, handle, ...place) =>
    loadResult(site, elementPointer(site, handle, place))
  ),
  RawBufferLoad: scalars((site, handle, index, offset) =>
    loadResult(site, elementPointer(site, handle, [index, offset]), immediate(site, 3))
  ),
  BufferStore: dxilStore,
  RawBufferStore: dxilStore,
  BufferUpdateCounter: updateCounter,
  CheckAccessFullyMapped: scalars(({ emitter }, status) => compare(emitter, "ne", status, 0)),
  AtomicBinOp: scalars((site, handle, _, x, y, z, value) =>
    atomic(site.emitter, mode(site, 1, ATOMIC_OPS), elementPointer(site, handle, [x, y, z]), value)
  ),
  AtomicCompareExchange: scalars((site, handle, x, y, z, expected, value) =>
    compareExchange(site.emitter, elementPointer(site, handle, [x, y, z]), expected, value)[0]
  ),
};
