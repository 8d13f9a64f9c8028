// The numbers of LLVM 3.7's bitcode, which DXIL froze.
// deno-fmt-ignore-file

import type { Linkage } from "../ir/globals.ts";
import type { BinaryOpcode, CastOpcode } from "../ir/opcodes.ts";
import type { BlockKind } from "./write/bitstream.ts";

export const ModuleCode = {
  version: 1, triple: 2, layout: 3, inlineAsm: 4, section: 5, variable: 7, function: 8, alias: 9,
  collector: 11, comdat: 12,
} as const;

export const AttributeCode = { list: 2, group: 3 } as const;

export const TypeCode = {
  count: 1, void: 2, float: 3, double: 4, label: 5, opaque: 6, integer: 7, pointer: 8, half: 10,
  array: 11, vector: 12, x86_fp80: 13, fp128: 14, ppc_fp128: 15, metadata: 16, x86_mmx: 17,
  literalStruct: 18, structName: 19, namedStruct: 20, function: 21,
} as const;

export const ConstantCode = {
  setType: 1, zero: 2, undef: 3, integer: 4, wideInteger: 5, float: 6, aggregate: 7, string: 8,
  cString: 9, binary: 10, cast: 11, address: 12, inBoundsAddress: 20, data: 22,
} as const;

export const MetadataCode = {
  string: 1, value: 2, tuple: 3, name: 4, distinctTuple: 5, kind: 6, named: 10, attachment: 11,
  genericDebugNode: 12,
} as const;

export const SymbolCode = { value: 1, block: 2 } as const;

export const BodyCode = {
  blockCount: 1, binary: 2, cast: 3, extractelement: 6, insertelement: 7, shufflevector: 8, ret: 10,
  br: 11, switch: 12, unreachable: 15, phi: 16, alloca: 19, load: 20, extractvalue: 26,
  insertvalue: 27, compare: 28, select: 29, sameLocation: 33, call: 34, location: 35, fence: 36,
  atomicrmw: 38, atomicLoad: 41, getelementptr: 43, store: 44, atomicStore: 45, cmpxchg: 46,
} as const;

/** "BC", then 0xC0DE. */
export const BITCODE_MAGIC = "BC\xC0\xDE";
/** The one in which operands are relative. */
export const MODULE_VERSION = 1;

export const BLOCKS = {
  module: { id: 8, shapes: { [ModuleCode.variable]: { numbers: 12 } } },
  attributeLists: { id: 9 },
  attributeGroups: { id: 10 },
  constants: {
    id: 11,
    shapes: { [ConstantCode.setType]: { numbers: 1 }, [ConstantCode.integer]: { numbers: 1 } },
  },
  body: {
    id: 12,
    shapes: {
      [BodyCode.binary]: { numbers: 3, rest: "numbers" },
      [BodyCode.cast]: { numbers: 3 },
      [BodyCode.extractvalue]: { numbers: 2 },
      [BodyCode.load]: { numbers: 4 },
      [BodyCode.store]: { numbers: 4 },
    },
  },
  symbols: {
    id: 14,
    shapes: {
      [SymbolCode.value]: { numbers: 1, rest: "text" },
      [SymbolCode.block]: { numbers: 1, rest: "text" },
    },
  },
  metadata: {
    id: 15,
    shapes: {
      [MetadataCode.string]: { numbers: 0, rest: "text" },
      [MetadataCode.name]: { numbers: 0, rest: "text" },
      [MetadataCode.kind]: { numbers: 1, rest: "text" },
    },
  },
  attachments: { id: 16 },
  types: {
    id: 17,
    shapes: {
      [TypeCode.pointer]: { numbers: 2 },
      [TypeCode.array]: { numbers: 2 },
      [TypeCode.function]: { numbers: 2, rest: "numbers" },
      [TypeCode.structName]: { numbers: 0, rest: "text" },
    },
  },
} as const satisfies Record<string, BlockKind>;

/** A float operation has the code of its signed integer kin. */
export const BINARY_CODES: Readonly<Record<BinaryOpcode, number>> = {
  add: 0, fadd: 0, sub: 1, fsub: 1, mul: 2, fmul: 2, udiv: 3, sdiv: 4, fdiv: 4, urem: 5, srem: 6,
  frem: 6, shl: 7, lshr: 8, ashr: 9, and: 10, or: 11, xor: 12,
};

export const CAST_CODES: Readonly<Record<CastOpcode, number>> = {
  trunc: 0, zext: 1, sext: 2, fptoui: 3, fptosi: 4, uitofp: 5, sitofp: 6, fptrunc: 7, fpext: 8,
  ptrtoint: 9, inttoptr: 10, bitcast: 11, addrspacecast: 12,
};

export const LINKAGE_CODES: Readonly<Record<Linkage, number>> = {
  external: 0, appending: 2, internal: 3, extern_weak: 7, common: 8, private: 9,
  available_externally: 12, weak: 16, weak_odr: 17, linkonce: 18, linkonce_odr: 19,
};

// Each in the order of its codes.
export const VISIBILITIES = ["", "hidden", "protected"] as const;
export const DLL_STORAGE = ["", "dllimport", "dllexport"] as const;
export const THREAD_MODELS: readonly string[] = [
  "", "thread_local", "thread_local(localdynamic)", "thread_local(initialexec)",
  "thread_local(localexec)",
];
export const COMDAT_SELECTIONS: readonly (string | undefined)[] = [
  undefined, "any", "exactmatch", "largest", "nodeduplicate", "samesize",
];

export const VariableBit = { constant: 1, explicitType: 2 } as const;
export const AllocaBit = { inAlloca: 1 << 5, explicitType: 1 << 6 } as const;
export const CallBit = { tail: 1, mustTail: 1 << 14, explicitType: 1 << 15 } as const;
export const FIRST_INTEGER_PREDICATE = 32;
/** How many of the IR's atomic operations there were. */
export const ATOMIC_OPERATION_COUNT = 11;
