// The numbers behind the names in debug info, as far as C++ and shading languages use them.
// deno-fmt-ignore-file

import { Inexpressible } from "./inexpressible.ts";

const NUMBERS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  DW_TAG_: {
    array_type: 0x01, class_type: 0x02, enumeration_type: 0x04, imported_declaration: 0x08,
    member: 0x0D, pointer_type: 0x0F, reference_type: 0x10, structure_type: 0x13, typedef: 0x16,
    union_type: 0x17, inheritance: 0x1C, ptr_to_member_type: 0x1F, base_type: 0x24,
    const_type: 0x26, friend: 0x2A, template_value_parameter: 0x30, volatile_type: 0x35,
    restrict_type: 0x37, imported_module: 0x3A, unspecified_type: 0x3B,
    rvalue_reference_type: 0x42, atomic_type: 0x47, GNU_template_template_param: 0x4106,
    GNU_template_parameter_pack: 0x4107,
    // DWARF 5's names for a static member and an alias template, which 3.7 has as their kin.
    variable: 0x0D, template_alias: 0x16,
  },
  DW_LANG_: {
    C89: 0x01, C: 0x02, C_plus_plus: 0x04, C99: 0x0C, OpenCL: 0x15, C_plus_plus_03: 0x19,
    C_plus_plus_11: 0x1A, Rust: 0x1C, C11: 0x1D, C_plus_plus_14: 0x21, Zig: 0x27,
    C_plus_plus_17: 0x2A, C_plus_plus_20: 0x2B, C17: 0x2C, GLSL: 0x34, GLSL_ES: 0x35, HLSL: 0x36,
    Metal: 0x3D,
  },
  DW_ATE_: {
    address: 1, boolean: 2, complex_float: 3, float: 4, signed: 5, signed_char: 6, unsigned: 7,
    unsigned_char: 8, UTF: 16,
  },
  DIFlag: {
    Private: 1, Protected: 2, Public: 3, FwdDecl: 1 << 2, AppleBlock: 1 << 3, Virtual: 1 << 5,
    Artificial: 1 << 6, Explicit: 1 << 7, Prototyped: 1 << 8, ObjcClassComplete: 1 << 9,
    ObjectPointer: 1 << 10, Vector: 1 << 11, StaticMember: 1 << 12, LValueReference: 1 << 13,
    RValueReference: 1 << 14,
  },
  "": { false: 0, true: 1, NoDebug: 0, FullDebug: 1, LineTablesOnly: 2, DebugDirectivesOnly: 2 },
};

/** A field's number, from its text. Flags that came after LLVM 3.7 count for nothing. */
export function debugNumber(text: string): bigint {
  return text.split(" | ").reduce((bits, word) => bits | numberOfWord(word), 0n);
}

function numberOfWord(word: string): bigint {
  if (/^-?\d/.test(word)) return BigInt(word);
  const prefix = Object.keys(NUMBERS).find((known) => word.startsWith(known))!;
  const number = NUMBERS[prefix][word.slice(prefix.length)];
  if (number === undefined && prefix !== "DIFlag") throw new Inexpressible(word);
  return BigInt(number ?? 0);
}
